/** How English, and the European languages that turn up in English answers' sources, write values. */
import { HAN } from '../../text/han.ts';

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');
export const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3).toLowerCase());
export const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

export const SMALL_NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
export const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth';
export const LAST_ORDINAL = 'thirtieth';
/** The other words that can start a value. */
export const VALUE_OPENERS =
  'hundred|thousand|million|billion|dozen|half|quarter(?= of )|twice|double|triple|time(?=[ -]and)|(?:other|alternate)(?= (?:day|week|month|year))|an?(?= (?:year|month|week|day|hour|decade))';
export const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };

export const SCALE_WORDS: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  thousand: 1e3,
  lakh: 1e5,
  million: 1e6,
  crore: 1e7,
  billion: 1e9,
  trillion: 1e12,
};
export const SHORT_SCALES: Record<string, number> = {
  ...{ k: 1e3, m: 1e6, mm: 1e6, mn: 1e6, mln: 1e6, b: 1e9, bn: 1e9, bln: 1e9, t: 1e12, tn: 1e12 },
  ...{ mio: 1e6, millionen: 1e6, millones: 1e6, mrd: 1e9, milliard: 1e9, milliarden: 1e9 },
};

/** Words before a value, by the bound that they set. The longest phrase wins. */
export const englishBounds = {
  'at-least':
    "at least|(?:no|not|n't|cannot|never)(?: be)? (?:less than|fewer than|lower than|shorter than|smaller than|younger than|sooner than|earlier than|below|under|fall below)|minimum(?: of| is)?|≥|>=",
  'at-most':
    "at most|(?<!add |adds |added )up to|within|(?:no|not|n't|cannot|never)(?: be| to)? (?:more than|(?!fewer|lower|shorter|earlier|smaller|colder|sooner|younger|other)[a-z]{2,8}er than|exceed(?:ing)?|above|over)|maximum(?: of| is)?|capped at|limited to|≤|<=",
  over: 'more than|greater than|longer than|higher than|in excess of|over-?|older than|above|exceed(?:s|ed|ing)?|(?<!(?:the|this) )past|>',
  under: 'less than|fewer than|shorter than|lower than|younger than|under-?|below|<',
  about: 'about|around|approximately|approx\\.?|roughly|nearly|almost|near|some|circa|close to|estimated|~|≈',
};

const PER =
  '(?:(?: ?/ ?| per | for each | for every )(?:calendar |full |contract |rentable |business |completed? |additional )?((?:square |sq |cubic )?[a-zμ²³]+)| (?:an?|each|every) (?:calendar )?(year|semester|term(?! loan)|quarter|month|week|day|night|hour|minute|second|mile|metre|meter|kilo|litre|liter|gallon|ounce|share)\\b(?! (?:ago|earlier|later|before|after|of)))';

/** Each is tried at one offset. Chinese has a pattern of the same name wherever it needs one. */
export const englishAt = {
  scale:
    /[\s-]?(hundred|thousand|million(?:en|es)?|millones|billion|trillion|lakh|crore|milliard(?:en)?|bn|mn|tn|mln|bln)s?\b| (mio|mrd)\b\.?|([kK]|M|B)\b/iy,
  /** After a currency sign, "m" is a million rather than a metre. */
  moneyScale: / ?(k|mm?|b|t)\b/iy,
  nextWord: /(?:[\s-](and[\s-])?)?([a-z]+)/iy,
  andAHalf: /[\s-]and[\s-](?:a|one)[\s-]half\b/iy,
  /** "Half an hour", "three quarters of a mile". What follows must be a unit or a scale. */
  partOfOne:
    /(?:(one|two|three|four)[- ])?(half|(?<=\b(?:a|one|two|three|four)[- ])(?:third|quarter|fifth|tenth)(?=s? of an? ))s?(?:(?: of)? an?\b|(?=[- ](?:year|hour|day|month|million|billion|tablet)))/iy,
  /** Twice, one and a half times, and three times. */
  multiple:
    /(twice|double(?=[ -](?:the|their|your|its|that|time|pay|rate)\b))\b|(time[ -]and[ -](?:a|one)[ -]half)|triple(?= the| time| pay)/iy,
  everyOther: /(?<=\b(?:every|on) )(?:other|alternate) (day|week|month|year)s?\b/iy,
  /** "Lasts a year" and "a month's notice" are durations. "$900 a month" is not. */
  article:
    /(?<=\b(?:for|within|lasts?|after|than|least|most|to|is|takes?|about|of|over|in) )an?(?= (?:year|month|week|day|hour|decade)\b)|an?(?= (?:year|month|week|day|hour)['’]s)/iy,
  /** Only before "of", since "1/3" may be a date and "two quarters" a period. */
  fraction:
    /(?:([1-9])\/(10|[2-9])|(?:(one|two|three|four)[- ])?(half|(?<=\b(?:a|one|two|three|four)[- ])(?:third|quarter|fifth|tenth))s?)(?=[的。]|以上|(?<=-(?:thirds|quarters|fifths)|one-(?:third|fifth|tenth))|(?<=(?<!first |second |other |last |\bin |\bthe |\ba )half)(?:[.;]|[ -](?:the|your|their|its|is|was|are|were|will|pay|price|rate)\b)| (?:of|less|more|lower|higher)\b|(?<=\b(?:by|about) (?:a third|a quarter|half))\b)/iy,
  /** "Thirty (30) days", "30 (thirty) days". */
  repeated:
    /\s?[(（](?:[\d,.]{1,20}|[a-z -]{3,30}(?<=ty|teen|one|two|three|four|five|six|seven|eight|nine|ten|ve|ed))[)）]/y,
  /** "The 1990s" and "the 1990's". */
  decade: /(?<=0)['’]?s\b/y,
  /** "Over-70s", "in their 60s" and "the '90s" are not in seconds. */
  beforeAgeGroup: /(?<=\b(?:over|under)-|\b(?:the|for) (?:over|under) |\b(?:their|his|her|your) |')/iy,
  /** "Five unused days". */
  beforeTimeUnit:
    / (?:[a-z]+ed|extra|additional|further|more|free|(?:un)?paid|sick|vacation|holiday|leave|overtime|billable|clear|complete)(?= (?:day|hour|week|month|year)s?\b)/iy,
  /** The second part of "2 hours 15 minutes". */
  smallerPart:
    /(?<=hours?|hrs?|h)(?: and)? (\d\d?) ?(min)(?:ute)?s?\b|(?<=years?)(?: and)? (\d\d?) (month)s?\b(?! (?:ended|respectively))/iy,
  /** "45p", but not the 720p of a screen. */
  pence: /(?!(?:240|360|480|720)p)\d{1,3}(?:\.\d+)?p\b(?!\.m)/y,
  /** "82p of every pound", "30 cents on the dollar". */
  centsIn:
    /(\d\d?)(?:p| pence| cents) (?:of|in|on|out of) (?:every|each|the) (?:pound|dollar|euro|[$£€]1\b)/iy,
  /** "One in five", "3 out of every 10". */
  oneIn:
    /(\d\d?|one|two|three|four|five|six|seven|eight|nine)[ -](?:in(?: every)?|out of every|out of(?= ten| 10\b))[ -](10{1,3}|1,000|20|[2-9]|two|three|four|five|six|seven|eight|nine|ten|twenty|a (?:hundred|thousand))\b(?![.,]\d|%)/iy,
  /** "The rent is 1800" gives no year. */
  earlyAmount: /(?<=(?:\b(?:is|was|are|were)|:) )1[0-8]\d\d/y,
  ordinalEnding: /(?:st|nd|rd|th)\b/y,
  noOrdinal: /(?<=\b(?:per|a|each|every) )second(?! [a-z])|(?<=\bper )second|third[- ]part/iy,
  quarter: /[\s-](?:fiscal )?quarter\b/iy,
  afterYear:
    /[a-z]{0,2}\$|[£€](?:m|bn|['’‘]?000)|(?:calendar |fiscal )?year\b|(?:usd|eur|rmb) ?(?:m|['’‘]?000)/iy,
  halfYear: /[\s-]half\b/iy,
  /** "(1)", "2)" and a line's opening "4." or "4.2" number the items of a list. */
  enumerator: new RegExp(
    String.raw`(?<=^|[:;,.：；，。] ?[(（]?|^[(（]|(?:and|or) \(|[a-z] ?\((?=\d\)))\d\d?[)）、]|(?<=^|\n)\d{1,3}(?:\.\s+\S|\.(?=[${HAN}])|\.\d\d?\.?\s+[A-Z${HAN}])`,
    'y',
  ),
  version:
    /\d{1,9}(?:\.\d{1,9}){2,5}(?:-(?:alpha|beta|rc)[.\d]{0,4})?|(?<=(?:\bv|\b(?:version|release|section|clause|article|python|node|ios|android)s? |§ ?))\d{1,9}\.\d{1,9}|(?<=\bv)\d{1,9}\b/iy,
  /** "Clause 7" tells where a fact is. The passage seldom repeats that. */
  reference:
    /(?<=\b(?:section|clause|article|paragraph|page|schedule|note|table|figure|appendix|exhibit|chapter|item|step|rule|row|slide|passage|document|source|pp?\.|art\.)s? (?:[\d.]+(?:,| and| to) )?|§ ?|\d\(|\[)/iy,
  /** What follows the first digits of every date and time. It spares most numbers the longer patterns. */
  dateLike:
    /[-/.:]\d|st|nd|rd|th|\.?[\s-]+(?:of |day of|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)| ?[ap]\.?m/iy,
  dayFirst: new RegExp(
    `(\\d\\d?)(?:st|nd|rd|th|\\.)?(?:\\s+(?:day )?of\\s+|[\\s-]+)(${MONTH})\\b(?:\\.?(?:(?:,?\\s+(?:of )?|,)(\\d{4})(?!\\d)|-(\\d{4}|\\d\\d)(?!\\d)))?`,
    'iy',
  ),
  monthFirst: new RegExp(
    `(${MONTH})\\b(?:\\.?\\s+(\\d\\d?)(?:st|nd|rd|th)?\\b(?![,.:]\\d{2,3}\\b|(?:\\.\\d)?%))?(?:\\.?(?: ?,?\\s+(?:of )?|,)(\\d{4})(?!\\d))?`,
    'iy',
  ),
  /** A month with no day or year is told from "May" the verb and "April" the name by the word before it. */
  afterPreposition:
    /(?<=\b(?:in|on|of|by|from|to|between|until|since|during|and|through|last|next|early|late|mid|each|every)[\s-])[A-Z]|Jan|Feb|July|Sep|Oct|Nov|Dec/y,
  time: /(\d\d?)(?::(\d\d)(?::\d\d)?(?!\d)(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)/iy,
  /** FY24, FY2023-24 and 2023/24. */
  fiscalYear:
    /(?<=\b(?:FY|F|CY) ?['’]?)(\d{4}|\d\d)(?:[-–/](\d{4}|\d\d))?(?![\d.,]\d|\d)|(\d{4})\/(\d{4}|\d\d)(?![\d/])/y,
  yearPrefix: /(?<=\b((?:FY|F|CY) ?['’]?))/y,
  /** Brackets are an accountant's minus where a value is due, and elsewhere an aside. */
  valueIsDue: /(?<=(?:\b(?:was|were|is|are|of|to|from|at)|:) )/y,
  boundAfter:
    /( or (?:more|above|longer|higher|older|later|over|greater)\b| and (?:over|above|older)\b|\+(?! ?[\d$])| ?[≤<＜] ?[A-Z]\b)|( or (?:less|fewer|below|lower|under|younger)\b| and (?:under|below|younger)\b)|( or so\b)/y,
  ahead: /\s(?:before|prior|in advance|ahead)/y,
  afterBetween: /(?<=\bbetween )/iy,
  afterChange:
    /(?<=\b(?:(?:in|de)creased?s?|rose|fell|grew|declined?|dropped|up|down|by)(?: of| approximately| about)? )/iy,
  afterFrom: /(?<=\bfrom )/iy,
  /** What a rate is counted by: "/month", "per user per month", "a year", "monthly". */
  per: new RegExp(
    `['’]?(?: [a-z]+){0,4}?(?:${PER}| (annually|yearly|quarterly|monthly|weekly|daily|hourly)\\b(?! [a-z]+ of))`,
    'iy',
  ),
  perCount: /(?: of(?: [a-z]+){1,3})? (?:per|for each|for every) (10+|1,000|100,000) ?([a-z²³]+)/iy,
  nextPer: new RegExp(PER, 'iy'),
  /** "The monthly rent is". */
  perBefore:
    /(?<=\b(annual|yearly|quarterly|monthly|weekly|daily|hourly|nightly)(?! report)(?: [a-z]+){1,5}:? )/iy,
};

export const englishLinks = {
  range: /^\s?(?:[-–—~～]|to|and|or)\s?$/,
  dash: /^\s?[-–—~～]\s?$/,
  to: /to/,
  later: /later/,
  comparing: /^(?:above|below|(?:higher|lower|more|less) than)/i,
  /** Between a value and the words of its rate, these start another phrase. */
  breaksRate:
    /\b(?:and|or|but|plus|with|which|that|if|when|twice|times|to|from|than|is|are|(?:paid|payable|billed|invoiced|due)(?= \w+ly| each| every| per))\b/i,
};

/** The words of rates, by the period that they stand for. */
export const englishPeriods = {
  year: 'annual annually yearly annum yr',
  semester: 'semesters term',
  quarter: 'quarterly',
  month: 'monthly mo',
  week: 'weekly wk',
  day: 'daily night nightly',
  hour: 'hourly hr h',
  minute: 'min',
  second: 'sec s',
};
