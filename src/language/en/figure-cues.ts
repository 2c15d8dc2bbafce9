import { CURRENCY_FIRST } from './units.ts';

const UP =
  'increas(?:e[sd]?|ing)|ris(?:e[sn]?|ing)|rose|gr[eo]w(?:s|n|th|ing)?|climb(?:s|ed|ing)?|jump(?:s|ed)?|surge[sd]?|soar(?:s|ed)|gained|raised|expand(?:s|ed)|widen(?:s|ed)|(?<!\\b(?:makes?|made|making|adds?|set|sign) )up(?! to\\b| ?front)|uptick';
const DOWN =
  'decreas(?:e[sd]?|ing)|declin(?:e[sd]?|ing)|fall(?:s|en|ing)?(?! due| within)|fell|drop(?:s|ped|ping)?|reduc(?:e[sd]?|tion)|shr[aiu]nk|dip(?:s|ped)?|slid|slipped|eased|plunged|lowered|narrow(?:s|ed)|contracted|cut|down(?! payment)';
const MOVED = 'changed|swung|moved|improved|worsened|slowed|accelerated';
const MORE = 'higher|more|greater|larger|longer|dearer|above';
const LESS = 'lower|less|fewer|smaller|shorter|cheaper|below';
const HEDGE = '(?: (?:an?|just|only|\\w+ly|another))*';
const SCALE = 'thousands?|millions?|billions?|lakhs?|crores?';
const words = (source: string): RegExp => new RegExp(`\\b(?:${source})\\b`, 'i');
const ending = (source: string): RegExp => new RegExp(`\\b(?:${source})${HEDGE}[\\s:(]*$`, 'i');

/** What the words around a figure say of it. A pattern that ends in `$` is tried on the text before the figure. */
export const englishCues = {
  // Where one figure's words end and the next one's start, strongest first.
  strongBreak:
    /;|,? (?:while|whereas|but|compared (?:to|with)|versus|vs\.?|against) |, (?:and|or|so|with|which) | \((?= {4,20}:)/i,
  weakBreak: /,(?!\d)| (?=[A-Z][a-z]+: )| [—–] |—|\n/,
  listBreak: / (?:and|or|plus) (?!more|less|fewer|over|under|above|below|longer|older|later)/i,
  link: /\b(?:to|from|than)\b(?!.*\b(?:to|from|than)\b)/i,
  /** The reasons that follow a figure do not name it. */
  aside:
    /[;—]|,? \b(?:driven|due to|because|thanks to|reflecting|primarily|mainly|which|while|whereas|indicating|suggesting|resulting|as a result)\b|, (?!respectively)/i,
  /** Such a part of a sentence says more of the figure before it: ", amortized over 12 years". */
  participle: /^, (?!includ|exclud|reflect|compris|consist|follow|compar)[a-z]+(?:ed|ing)\b/,
  onlyListed: /^[\s,]*(?:and|or)?\s*$/i,
  respectively: words('respectively'),

  up: words(`${UP}|${MORE}`),
  down: words(`${DOWN}|${LESS}`),
  /** With `up` and `down`, a cheap test that spares most texts `beforeChange` and `beforeLevel`. */
  mayMove: words(`${MOVED}|change of|from|^ ?to`),
  beforeChange: ending(
    `(?:${UP}|${DOWN}|${MOVED})(?: \\w+ly)?(?: by| of)?|change of|(?:${UP}|${DOWN}|${MOVED})\\b[^,;]* by`,
  ),
  changeVerb: new RegExp(`\\b(?:${UP}|${DOWN}) by\\b`, 'i'),
  /** The "less" of "$300 less cash of $200" is a minus. */
  afterChange: new RegExp(
    `^ (?!less (?:the |[a-z]+ of | ))(?:increase|decrease|rise|fall(?! due| within)|drop|decline|growth|reduction|improvement|dearer|short|${MORE}|${LESS}|(?:over|under)(?=[.,]| (?:the |its |your )?(?:budget|limit|target|plan|cap|allowance)))\\b`,
    'i',
  ),
  /** Before a percentage, this is a rise. Before an amount, it may be a profit. */
  beforeGain: /\bgain of $/i,
  beforeLevel: ending(`(?:${UP}|${DOWN}|from)\\b.* to|^ ?to`),
  /** British reports give last year's figure as "(2023: £6.6m)". */
  beforeBase: new RegExp(
    `${ending('from|than|compared (?:to|with)|versus|vs\\.?|against').source}|\\( : $`,
    'i',
  ),
  beforeBasePeriod:
    /\b(?:from|than|compared (?:to|with)|versus|vs\.?|against|over|above|below|since|on(?= \d{4}|$))(?: (?:in|the|that|fiscal|year|same|period|of|end|ended))* $/i,
  priorYear: /\b(?:prior|previous) (?:fiscal )?year|year (?:earlier|before)\b/i,
  latest: /\b(?:latest|most recent|current) (?:fiscal )?(?:year|quarter|period)\b/i,
  priorPeriod: /\b(?:prior|previous|last) (?:fiscal )?(?:year|quarter|period)|year (?:ago|earlier|before)\b/i,
  /** "Three months ended" names a column. */
  afterSpan: /^[ -](?:period )?(?:ended|ending)\b|^ period\b/i,
  spanOfPeriods: /\d ?(?:[-–~]|to|through) ?(?:fiscal |FY)?\d/i,
  negation: /\b(?:not|no|never|cannot|without|neither|nor|prohibited|forbidden)\b|n['’]t\b/i,
  /** In a cell or a label, these put a condition on the value. */
  qualifier: /\b(?:if|unless|only|except|when|subject|up to|from)\b|\*/i,
  forWhom: words('for|on behalf|in the case'),
  weightless: /^(?:an?|the|is|are|was|were|of|in|per|each|and)$/,
  genericHeader: /^(?:term|item|metric|measure|field|detail|valu|figur)e?s?$/i,
  limit: words('above|below|over|under|beyond|exceed\\w*|otherwise'),
  supposing: words('if|would|for example|for instance|e\\.g|suppose|assuming|say'),
  /** The claim speaks of the case in the question, or on the contrary of another. */
  aboutUser: words('your?|this (?:patient|child|order|case)'),
  otherCase: words(
    'if|once|when|unless|until|after|first|next|previous|other|another|otherwise|instead|rather|not|upgrad\\w+|switch\\w*|higher|lower|above|below|top|beyond|rest|remaining',
  ),
  /** Such an amount is one slice of a whole, so its own size does not tell its band. */
  tier: words('first|next|above|beyond|remaining|rest|excess|additional'),
  beforeWhole: /(?:%|\b(?:percent|out|half|thirds?|quarters?|fifths?)) of (?:the |its |an? )?$/i,
  judging: words('enough|too \\w+|qualif(?:y|ies)|eligible|meets?'),
  threshold: /\bafter (?:\d+|[a-z]+) (?:year|month|week|day|hour)s?\b/i,
  aPeriod: words('(?:a|each|every) (?:year|quarter|month|week|day)|quarterly'),
  edge: words(
    'from|start(?:s|ing)?|as (?:little|few|low|much|many|high|long|soon|early|late) as|min(?:imum)?|max(?:imum)?|lowest|highest|upper|lower|end|top',
  ),
  /** After a bare number, what it counts. */
  countsTimes: /^ times\b/,
  countsPills: /^ (?:tablets?|capsules?|drops?|puffs?)\b/,
  countsThings:
    /^ (?!points|degrees|versus|plus|less|across|this|was|has|its|equals|means)(?:people|[a-z]{3,}s)\b/,
  byWeight: words('kg|kilo\\w*|weight'),

  // The operation that a result comes from.
  change: words(
    `${UP}|${DOWN}|${MORE}|${LESS}|chang(?:e[sd]?|ing)|${MOVED}|movement|improv(?:ed?|ement)|(?:a|net) gain of|add(?:ed|itions?)|swing|variance|year[- ]o(?:ver|n)[- ]year|yoy`,
  ),
  difference: words(
    `differ(?:ence|s|ed)?|gap|advantage|exceed(?:s|ed)?|spread|extra|excess|miss(?:es|ed)|beats?|trail(?:s|ed)|outperformed|short(?:fall)?|sav(?:es?|ings?)|${MORE}|${LESS}`,
  ),
  comparison: words(
    'than|exceed(?:s|ed)?|above|below|(?:over|under)(?= (?:the )?(?:budget|plan|target|forecast|limit))',
  ),
  total: words(
    'total(?:s|l?ed|l?ing)?|sum|combined|together|altogether|aggregate|cumulative|in all|plus|adds? up|overall|both|all[- ]in',
  ),
  /** Such a figure is no copy of one in the source, unless the source has the same word. */
  modifier: words(
    'difference|averaged?|sum|combined|together|cumulative|both|all|ratio|proportion|share(?= of)|margin|remaining|excluding|net of|adjusted|organic|annuali[sz]ed|non|projected|outside|other|except|without|including|(?:with|plus|before)(?= vat| tax)|gross|net|start|beginning|opening|midpoint|implied|pair|since|sav(?:es?|ings?)|cheaper|(?:after|before|through|beyond)(?= (?:fiscal )?\\d{4})|per(?= (?!year|month|day))|cagr',
  ),
  points: /^ points?\b/i,
  average: words('averag(?:e[sd]?|ing)|mean'),
  share: words(
    'share|proportion|percentage|percent|portion|fraction|account(?:s|ed|ing)? for|represent(?:s|ed|ing)?|ma[dk]es? up|constitut\\w+|compris\\w+|contribut\\w+|margin|ratio|rate|of',
  ),
  /** Unlike `share`, which has "of", these can only mean a part of a whole. */
  part: /\b(?:share|proportion|percentage of|portion|margin|account(?:s|ed|ing)? for|represent\w*|ma[dk]es? up)\b|% of\b/i,
  ofChange: new RegExp(`(?:%|percent) of (?:\\S+ ){0,4}?(?:${UP}|${DOWN}|change|gain)\\b`, 'i'),
  whole:
    /\b(?:as an? (?:percentage|percent|share|proportion|%) of|out of|(?:of|in|to|among|over|within) (?=(?:the |its |all )?(?:total|overall)\b(?!.*\b(?:as an?|to) ))|relative to|divided by)|(?<=(?:%|percent) )of\b/i,
  divisor: /[ -]to[ -](?!\d)|\b(?:over|per|divided by|times|against)\b/i,
  margin: words('margin'),
  expense: words('expenses?|costs?|spending|expenditures?'),
  revenue: words('revenues?|sales|turnover'),
  ratio: /\b(?:ratio|times|multiple|proportion|per|divided)\b|\dx\b/i,
  compound: words('cagr|compound(?:ed)?'),
  remainder: words(
    'remain(?:s|ing|der)?|rest|left|leaves|leaving|(?<=would |will )leave|minus|less(?! than)|net of|after|excluding|without|deduct\\w*|balance|pays? out|availab\\w+|un(?:drawn|used|paid)|outside|non|short(?:fall)?|the other|the next|back|refund(?:ed)?|take[- ]home',
  ),
  theRest: words('rest|remainder|remaining'),
  reduced: words(`discount(?:ed)?|off|less(?! than)|after|net|sav(?:es?|ings?)|${DOWN}`),
  raised: words(`includ(?:es?|ing)|with|plus|after|new|gross|surcharge|${UP}`),
  further: words('further|additional|extra|plus|includ(?:es?|ing)|on top|with'),
  result: words(
    "total(?:s|l?ed|l?ing)?|comes? to|works? out|amounts? to|equals?|equivalent|that is|that['’]s|i\\.e|would|so|therefore|in all|altogether|or|means?|mak(?:es|ing)|owes?|adds? up",
  ),
  deadline: words('due|deadline|by|until|expires?|ends?|last day|latest'),
  beforeTerm: /(?:days?|weeks?|months?|years?)['’)]?(?: [a-z]+)? (?:before|prior|ahead|in advance)/i,
  earlier: words('before|prior|ahead|in advance|notice'),
  each: words('each|per|apiece|split|instal+ments?'),
  /** The date beside such an amount is not the period that it holds for. */
  maturity: words('due|matur\\w+|expir\\w+'),
  yearly: words('year(?:ly)?|annual(?:ly)?|annum'),
  wholeYear: words('(?:for|over|in|across) the (?:full |whole )?year|full[- ]year|annual'),
  monthly: words('month(?:ly)?'),
  quarterly: words('quarter(?:ly)?'),
  weekly: words('week(?:ly)?'),
  daily: words('day|daily'),
  interest: words('interest|coupon|notes|loan|apr'),
  multiple: /\b(?:times|time and|double|triple)\b|\dx\b/i,
  /** What a rate starts after: "10 seats included", "the first 8,000 miles". */
  allowance: words('includ(?:ed|es)|deductible|allowance|free'),
  beforeAllowance: /\b(?:first|beyond|in excess of) $/i,
  onlyPart: /\b(?:on|of) \w+ (?:above|over|beyond)\b|after that|thereafter|the (?:next|portion)/i,
  equalParts: words('equal(?:ly)?|evenly|ratably|straight-line'),
  basis: /\bper (?=\d)/i,
  brackets: words('tax|brackets?|marginal|progressive|tariff'),
  afterOver: /^ over\b(?! \S*\d| (?:an?|the) (?:year|month|term|period))/i,
  afterUnder: /^ (?:under|short)\b(?! \S*\d)/i,
  extreme: words('min(?:imum)?|max(?:imum)?|cap(?:ped)?|limit'),
  /** The claim's result takes in more than the figures that it shows. */
  adjusted: words(
    'exclud\\w+|adjust\\w+|organic|constant|annuali[sz]ed|without|ignoring|underlying|average|compound\\w*|cagr|diluted',
  ),
  slowed: words('slow\\w*|eas(?:ed|ing)|less|lower'),
  interval: words('every'),
  firstUnit: /\bfirst (?:hour|day|night|kg|kilo\w*|mile|km)\b/i,
  doubling: words('hal(?:f|ved?)|doubled?|twice|pair|semi-?annual\\w*'),
  afterPercentOf:
    /(?:(?:%|percent|half|third|quarter)s? of|times|twice|plus|minus|less|[×+−]) (?:the |your )?$/i,
  byHowMuch: words('by'),
  exceeds:
    /(?:\b(?:is|are|was|were|be|falls?)|^,|['’]s)(?: \w+){0,2} (?:(?:more|greater|higher|longer) than|over|above|beyond|past|outside)(?: [a-z'’]+){0,3}\s*$|\bexceed(?:s|ed|ing)?(?: [a-z'’]+){0,4}\s*$/i,
  fallsShort:
    /(?:\b(?:is|are|was|were|be|falls?)|^,|['’]s)(?: \w+){0,2} (?:(?:less|fewer|lower|shorter) than|under|below|within|short of)(?: [a-z'’]+){0,3}\s*$/i,
  times: /^\s*(?:[×x*]|times|multiplied by)\s*$/i,

  // Signs.
  loss: words(
    'loss(?:es)?|lost|losing|deficit|negative|outflows?|used|shortfall|minus|over budget|overspen[dt]|unfavou?rable|adverse',
  ),
  profit: words('income|profits?|earnings|gains?|surplus|provided|inflows?'),
  deduction: words(
    'expenses?|costs?|charges?|paid|payments?|repayments?|spen[dt]|less|allowances?|depreciation|amorti[sz]ation|impairments?|purchases?|repurchase[sd]?|dividends?|expenditures?|capex|liabilit(?:y|ies)|exercised|forfeit\\w*|cancell?ed|vested|lapsed|expired|write[- ]?offs?|benefit|tax(?:es)?|disposals?',
  ),
  denial: /^(?:non|out|off)$/,
  /** These make a name of the number after them even at the start of a sentence: "Year 8". */
  numberedName: /^(Year|Grade|Level|Tier|Scope|Phase|Zone|Band|Class|Stage) $/,
  laterInTurn: words('last|final|next|second|third'),
  partOfWhole: words('of which|including|comprising|consisting'),
  comparedWith:
    /\b(?:over|under|above|below|against|than|of|exceed\w*|beat|missed) (?:the |its |your )?(budget|plan|target|forecast|estimate|m(?:ax|in)imum|midpoint)(?:ed)?\b(?! of)/i,
  lessLabel: /^less\b/i,
  signed: words(
    'income|profits?|earnings|margin|net|ebit(?:da)?|eps|results?|returns?|cash flows?|growth|change|balance|temperature',
  ),

  // Tables.
  scaleCaption: new RegExp(
    `(?:\\bin ?|\\bunits?: ?|\\(|^)(?:(?:${CURRENCY_FIRST}) ?)?(${SCALE})\\b(?! of (?!(?:[\\w.]+ )?(?:dollars|euros|pounds|yen|won|yuan|shares|units|usd|rmb|eur|\\$)))|(?<![a-z])(?:${CURRENCY_FIRST}) ?(${SCALE}|mm?|mn|bn?|k)\\b|(?:['’‘$£€(]|^|rmb|usd|(?:${CURRENCY_FIRST}) 1[,.]?) ?(000)['’]?s?(?!,?\\d)`,
    'i',
  ),
  bracketedScale: new RegExp(
    `\\([^()]*(?:${SCALE})[^()\\d]*\\)|\\bin (?:thousands|millions|billions)\\b(?! of)`,
    'i',
  ),
  wideCaption: words('tabular|all (?:amounts|figures)|amounts (?:are )?(?:stated|expressed|presented)'),
  currencyCaption: new RegExp(
    `(?<![a-z])(${CURRENCY_FIRST}|(?:us |u\\.s\\. |canadian |australian |hong kong |singapore )?dollars|euros|yen)(?=m?\\b|[^a-z]|mn?\\b|bn\\b|$)(?! ?(?!000|1[ ,.]?000\\b)\\d)`,
    'i',
  ),
  unitCaption:
    /\((?:in )?([^()]{1,20})\)(?!.*\([^()]{2})|\bin (years|months|days|hours|percent)\b|(?<!\d ?)(%)|^(percent)(?:age)?\b|(?:^|, ?)(days|hours|minutes|[km]g|km|ml|[kmgt]wh?|tonnes|litres|acres|hectares|miles)$/i,
  /** A title that gives a unit does so at its end. */
  endsInUnit: /\([^()]{1,12}\):?$/,
  scaleOfUnit: new RegExp(`^(${SCALE}|000)(?: of)? `, 'i'),
  unitColumn: /^(?:units?(?: of measure)?|uom)$/i,
  rateCaption:
    /(?:\bper |\/ ?1?)(year|yr|annum|semester|term|quarter|month|mo|week|day|night|hour|hr|h|min|minute|second|kg|tonne|ton|[dm]?l|oz|k?m|metre|meter|mile|ha|hectare|acre|kwh|[gt]b|m[²³]|sq ft|litre|gallon|seat|user|person)(?![a-z²³])|\b(monthly|annual|weekly|daily(?! value)|hourly)\b/i,
  beforeCountedBy: /\bper $/i,
  ratedTitle: /(?:\bper |\/).*/,
  sharesCaption: new RegExp(`\\bshares? (?:\\w+ ){0,6}?in (${SCALE})`, 'i'),
  /** "(Shares in thousands)" gives no scale for money. */
  onlySharesCaption: new RegExp(`[(,] ?(?:number of )?shares? (?:data |amounts )?in (?:${SCALE})`, 'i'),
  exceptShares: /\bexcept (?:for )?(?:number of |the )?shares?\b/i,
  perShare:
    /\bper[- ](?:\w+ ){0,2}(?:share|unit|ads)\b|\beps\b|\b(?:exercise|share|average) price\b|grant[- ]date (?:fair )?value/i,
  price: words('price'),
  sharePrice: /\bexercise price\b|grant[- ]date (?:fair )?value/i,
  /** A line that gives a scale and nothing else. */
  onlyScale: /^(?:[^a-z]|\b[a-z]{1,3}\b|notes?\b|millions?|billions?|thousands?)*$/i,
  onlyMoney: /^(?:(?:[A-Z]{0,3}[$£€¥]|USD|EUR|GBP|RMB)(?:m|bn|k|['’]?000)?(?: |$))+$/,
  shareCount: /\b(?:shares|options|units)\b/i,
  countLabel: /\((?:(?:actual |whole )?numbers?|actual|no\.|#|count)\)/i,
  unscaled:
    /\b(?:number of|headcount|ratio|percent(?:age)?|per [a-z]+)\b|\b(?:employees|stores|rate|days|years)\W*$/i,
  letteredColumn: /^Column [A-Z]{1,3}$/,
  changeLabel:
    /\b(?:changes?|increases?|decreases?|growth|variance|movements?|yoy|inc\W{1,4}dec|dec\W{1,4}inc|diff(?:erence)?|vs)\b|\+\/-|Δ/i,
  amountColumn: /^(?:[%$]|amount|percent|actual|constant|thereafter|% of .*)$/i,
  /** Headers that are common enough to be told from the words of a title. */
  columnWord:
    /^(?:actual|budget(?:ed)?|adopted|proposed|approved|revised|forecast|estimated?|plan|target|variance|favou?rable|change|total|current|prior|previous|this|last|min(?:imum)?|max(?:imum)?|low|high|gross|net|m[ae]n|wom[ae]n|(?:fe)?male|adults?|child(?:ren)?|single|double|family|individual|standard|premium|(?:off-)?peak|week(?:day|end)s?|monthly|annual|(?:non-?)?(?:members?|residents?)|domestic|international|(?:in|out-of)-\w+|(?:full|part)-time|group|company|parent)(?: [a-z]+)?(?: \(.*\))?$/i,
  /** Columns that give no date, and only tell the later period from the earlier. */
  laterColumn: /\b(?:current|this) (?:year|period|quarter)\b/i,
  earlierColumn: /\b(?:prior|previous|last) (?:year|period|quarter)\b/i,
  noteColumn: /^notes?$/i,
  totalLabel: /^(?:sub)?total\b/i,
  periodColumn: words('year|date|period|quarter|month|founded|since|due|maturity|expir\\w+'),
  /** A cheap test that a header of several periods passes. */
  twoPeriods: /\d\d.*\d\d|[QH]\d.*[QH]\d/,
  toDate: /\bto[- ]date\b|\bytd\b|\b(?:nine|six|[69])[- ]months?\b|\bquarters\b/i,
  periodLabel: words('ended|ending|as (?:of|at)|fiscal'),
  /** In a header, these belong to the period beside them. */
  besidePeriod:
    /^\(?(?:at|as|of|for|the|fiscal|years?|\d\d|weeks|months|ended|restated|adjusted|unaudited|\w)\)?\*?$/i,
  /** A word that a header may have, and that a sentence or a heading such as "2025 Compared To 2024" would not. */
  titleWord: /^(?!Compared|Versus|And|To|With|Through|From)\(?[A-Z][A-Za-z-]*\)?(?: \(\w+\))?$/,
  endsInYearWord:
    /(?:\d,|\b(?:fiscal|in|due|of|at|january|february|march|april|may|june|july|august|september|october|november|december))$/i,
  endsOpen:
    /(?:\b(?:an?|the|of|to|in|on|at|by|for|from|is|are|was|were|be|and|or|than|about|with|within|approximately)|,)$/i,
  noValue: /^(?:[-–—−]+ ?%?|\$ ?[-–—]+|n\/?[am]|n\.[am]\.|nil|\*+)$/i,
};

/** "Three months ended" and its like, which a PDF sets side by side with one space between. */
export const SPAN_HEADER = /\b(?:\w+ (?:months|weeks)|years?|quarters?) ended\b(?: [a-z]+ \d\d?,?)?/gi;
/** "£m" and "(kg)" say how much, and not what. */
export const UNIT_MARKS =
  /[$£€]\s?(?:mm?|bn|k)\b|\b(?:usd|eur|gbp|rmb|us(?=\$))m?\b|[(（][^()（）]{1,3}[)）]/gi;
/** The space between a year and a header that could be its unit. */
export const UNIT_AFTER_YEAR = /(?<=\b(?:19|20|FY)\d\d) (?=%|percent|yr|year)/gi;
/** The gas of "ktCO2e" is no part of its unit. */
export const SUBSTANCE = / ?CO[2₂]-?(?:eq?)?$/;
export const BOUND_NAMES: Record<string, string> = { 'at-most': 'maximum', 'at-least': 'minimum' };
/** Letters that are units only in a header. */
export const HEADER_UNITS: Record<string, string> = { p: 'penny', A: 'amp' };
/** The end of "you'd" is not the D of a vitamin. */
export const CONTRACTION = /['’](?:d|re|ll|ve|m)\b/g;
export const TOTAL_LABEL = 'Total';

/** Common measures: the cue, the words of two rows with the operator between, and whether every firm works it out so. */
export const englishFormulas: [
  cue: RegExp,
  first: string,
  operator: '−' | '÷',
  second: string,
  isFixed?: boolean,
][] = [
  [words('working capital'), 'total current assets', '−', 'total current liabilities', true],
  [words('current ratio'), 'total current assets', '÷', 'total current liabilities', true],
  [words('gross (?:profit|margin)'), 'total net revenue', '−', 'total cost of goods sold sales revenue'],
  [words('gross (?:profit )?margin'), 'gross profit', '÷', 'total net revenue', true],
  [words('operating (?:profit )?margin'), 'operating income operations', '÷', 'total net revenue', true],
  [words('(?:net|profit) margin'), 'net income loss', '÷', 'total net revenue'],
  [
    words('effective (?:income )?(?:tax )?rate'),
    'total provision income tax expense',
    '÷',
    'income before taxes',
    true,
  ],
  [
    words('free cash flow'),
    'net cash provided operating activities',
    '−',
    'capital expenditures purchases property equipment',
  ],
  [words('return on assets|roa'), 'net income', '÷', 'total assets'],
  [words('return on equity|roe'), 'net income', '÷', 'total stockholders shareholders equity'],
  [words('debt[- ]to[- ]equity'), 'total liabilities debt', '÷', 'total stockholders shareholders equity'],
];

export const englishFigureWords = {
  /** They say nothing about which figure is meant. */
  neutral: `a an the of in on at for to from by with and or is are was were be been has have had its their it this that
    these there s as respectively company company's year years fiscal fy ended ending period periods during between
    amount amounts amounted amounting value figure figures stood came reached reaching reported reports recorded posted
    shows showed show shown table filing we our also while according metric item per approximately about roughly million millions thousand
    thousands billion billions dollars note unaudited restated which`,
  /** They tell of a sum or a comparison, and name no row by themselves. */
  arithmetic: `increase rise rose risen grow grew grown growth climb jump surge up decrease decline fall fell fallen drop
    dropped cut raise lowered eased slipped improve reduce reduction down change higher lower more less than compared versus vs against difference gap total totaled
    totalled totaling sum combined together average mean percentage percent share proportion ratio times account
    represent representing made make point equal over across both two three prior previous earlier ago
    yoy through out so therefore overall resulting`,
  /** They only attach a figure to its subject, so a claim can add them and still mean the source's figure. */
  plain: `cost price charge pay paid take get give need require use weigh hold held generate earn receive offer include contain
    come put total totalled make made end every each you your they must shall should can may do does not no only just`,
  /** Short forms, with what they stand for. */
  short: {
    'compound annual growth rate': 'growth',
    cagr: 'growth',
    qty: 'quantity',
    amt: 'amount',
    eps: 'earnings per share',
    'r&d': 'research development',
    'sg&a': 'selling general administrative',
    'g&a': 'general administrative',
    cogs: 'cost goods sold',
    capex: 'capital expenditures',
    'purchases of property and equipment': 'capital expenditures',
    'purchases of property, plant and equipment': 'capital expenditures',
    'pre-tax': 'before taxes',
    'pp&e': 'property plant equipment',
    'u.s.': 'united states',
    '%': 'percent',
  } as Record<string, string>,
  /** Words of one group can name the same row. */
  alike: `revenue sales turnover
    income profit earnings
    expense cost spending expenditure
    employee headcount staff
    maximum max top cap capped ceiling highest
    minimum min floor lowest
    typical typically typ
    repurchase buyback
    bike bicycle`,
};
