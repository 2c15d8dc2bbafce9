import type { WordLists } from '../word-lists.ts';

export const english: WordLists = {
  filler: `a an the this that these those it its they them their theirs he him his she her hers we us our you your i me
    my there here is are was were be been being am has have had having do does did done doing will would of in on at to
    for from by with as into onto upon about over under per via than then so such also too very just both each every
    either any all some other another own same more most much many what how why whose whom s t d ll re ve m within
    during through throughout across among between around up out off down along toward towards against like including
    etc e g eg ie yes thus hence therefore however additionally furthermore moreover meanwhile overall specifically
    finally indeed actually currently now still already well instead further various several certain certainly
    according based document documents passage excerpt source sources text says say said states stated notes noted
    mentions mentioned explains indicates specifies stipulates provided hereby herein hereof hereunder thereof thereto
    pursuant namely respectively approximately roughly nearly almost exactly should might could one ones
    someone something somebody person thing things example instance summary conclusion short least
    unless except until only save excluding otherwise absent may can able entitled right option must shall obliged obligated`,
  light: `include use make give take go come become know call name refer describe consider involve relate associate
    appear feature work serve play act follow continue remain lead result cause help show find see report announce
    suggest mean offer receive hold run put set place locate base part type kind form way time case area field role
    number amount total level range term period point fact factor aspect issue process method approach purpose reason
    important significant key main common general specific particular different similar new recent original official
    early later eventually typically usually often generally mostly potential likely able available ensure apply
    occur happen exist consist comprise represent contribute focus aim need start end originally subsequently
    previous former initial famous notable popular people individual member group series title
    section clause article paragraph page deadline due cost limit date rate length duration value sum figure worth`,
  joiner: `and or but while whereas although though because since if when whenever where which who whether plus
    versus vs`,
  negation: `not no never none neither nor cannot without nobody nothing non unable fail fails failed failing failure
    refuse refuses refused lack lacks lacked lacking exempt waive waives waived incapable refrain denied deny denies avoid avoids avoided neglected ceased stopped
    barred`,
  negated: `allow: prohibit forbid forbidden forbade ban disallow impermissible
    include: exclude
    require: optional unnecessary
    available: unavailable
    limit: unlimited
    pay: unpaid
    valid: invalid void
    eligible: ineligible
    revocable: irrevocable
    possible: impossible
    legal: illegal unlawful
    compatible: incompatible
    support: unsupported
    change: unchanged
    affect: unaffected
    success: unsuccessful
    know: unknown
    furnish: unfurnished
    secure: unsecured insecure
    popular: unpopular
    relate: unrelated
    agree: disagree
    like: dislike
    associate: disassociate dissociate unassociated
    active: inactive
    effective: ineffective
    sufficient: insufficient
    refund: nonrefundable
    exclusive: nonexclusive
    transfer: nontransferable
    safe: unsafe
    authorize: unauthorized unauthorised`,
  synonyms: `rise rose risen increase grow grew grown growth climb raise jump surge soar gain boost hike expand
    fall fell fallen decrease decline drop shrink shrank reduce reduction dip cut slash plunge slump slid slip tumble
    end terminate termination cancel cancellation expire expiry expiration cease
    start begin began begun commence commencement
    pay paid payment payable remit owe
    buy bought purchase acquire acquisition
    sell sold sale
    allow permit permissible
    require need requirement mandatory compulsory necessary
    consent approval approve permission accept
    agreement contract
    notice notify notification inform
    repair fix mend
    cost price fee charge
    return refund refundable repay reimburse repaid
    keep kept retain retention store
    give gave given provide grant
    add introduce
    receive get got receipt obtain
    maximum max cap
    minimum min
    remove delete deletion removal erase
    release launch publish
    make made create produce build built develop
    found establish founder
    employee staff worker
    company firm corporation
    flat apartment premises
    film movie
    show shown demonstrate reveal
    big large
    best greatest
    television tv
    liable liability responsible responsibility
    transfer assign assignment transferable assignable
    sublet sublease
    deliver delivery ship shipment
    disclose disclosure
    renew renewal
    include inclusive contain
    before prior earlier
    after later following
    year annual annually yearly annum
    month monthly
    week weekly
    day daily
    quarter quarterly
    locate situate headquarter headquarters
    die died death dead
    born birth
    win won winner
    lose lost loss
    write wrote written author writer
    lead led
    hold held
    take took taken
    run ran last
    go went gone
    come came
    become became
    know knew known
    see saw seen
    send sent
    spend spent
    bear borne
    choose chose chosen select
    meet met
    leave left
    child children kid
    man men
    woman women
    america american usa
    china chinese
    france french
    spain spanish
    italy italian
    england english
    britain british uk
    actor actress act
    success successful succeed
    effect effective
    high higher highest
    low lower lowest
    help assist aid
    use utilize utilise usage
    main primary principal major
    labor labour
    license licence
    late overdue delay
    insure insurance`,
  rivals: `rise fall
    before after
    high low
    win lose
    profit lose
    start end
    buy sell
    add remove
    consent reject
    enable disable
    maximum minimum
    import export
    big small
    largest smallest
    best worst
    real fictional
    majority minority
    male female
    strong weak
    older younger
    inside outside
    better worse improve
    faster slower
    longer shorter
    above below
    public private
    gross net
    positive negative
    write oral verbal
    north south
    east west
    second minute hour day week month quarter year
    monday tuesday wednesday thursday friday saturday sunday`,
  parties: `landlord lessor / tenant lessee renter
    seller vendor supplier provider contractor consultant / buyer purchaser customer client
    employer / employee
    licensor / licensee
    lender creditor / borrower debtor
    insurer / insured policyholder
    discloser / recipient
    controller / processor
    franchisor / franchisee
    plaintiff claimant / defendant
    manufacturer / distributor`,
};

/** Short words that are common in other languages of the Latin alphabet, and rare in English. */
export const FOREIGN = `le les des du une est sont et pour dans avec que qui sur par au aux el los las del es una por
  con para se y der das und ist ein eine nicht mit von den dem zu wird sind il di che della è não uma het een van`;
