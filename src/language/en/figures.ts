export const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
export const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

export const SMALL_NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
export const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth';

/** Words before a value, by the bound that they set. The longest phrase wins. */
export const englishBounds = {
  'at-least':
    "at least|(?:no|not|n't|cannot|never)(?: be)? (?:less than|fewer than|lower than|shorter than|earlier than|below|under|fall below)|minimum(?: of| is)?|≥|>=",
  'at-most':
    "at most|up to|within|(?:no|not|n't|cannot|never)(?: be| to)? (?:more than|later than|longer than|greater than|higher than|exceed(?:ing)?|above|over)|maximum(?: of| is)?|capped at|limited to|≤|<=",
  over: 'more than|greater than|longer than|higher than|in excess of|over|above|exceed(?:s|ed|ing)?|past|>',
  under: 'less than|fewer than|shorter than|lower than|under|below|<',
  about: 'about|around|approximately|approx\\.?|roughly|nearly|almost|near|some|circa|close to|estimated|~|≈',
};
