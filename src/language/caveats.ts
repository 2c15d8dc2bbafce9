const SOURCES_DIFFER =
  /\b(?:documents?|sources?|versions?|results?|figures?|records?|reports?|policies|contracts|two)\b[^.\n]{0,40}\b(?:conflict|disagree|differ(?!ent)|contradict|inconsistent|(?:not|n['’]t) (?:agree|match))|\b(?:conflicting|contradictory|inconsistent|different|differing) (?:\w+ )?(?:information|figures?|values?|numbers?|amounts?|dates?|answers?|sources?|periods?|terms)|\bdiscrepanc|\binconsistenc|\b(?:conflicts|inconsistent|at odds) with\b|\bcontradicts\b|\bthere is a conflict|不一致|不相符|相?互?矛盾|(?:存在|有|相互?)(?:冲突|出入|分歧|差异)|说法不[一同]/i;
const OUT_OF_DATE =
  /\bout[- ]of[- ]date|\boutdated|\bsupersede|\b(?:has|have|had|is|was|now|since) expired|\bexpired (?:on|in)\b|\bno longer (?:be )?(?:valid|current|in (?:effect|force)|appl)|\b(?:been|was|is) replaced by|\b(?:older|earlier|previous|old|newer) (?:version|edition|policy|document)|\bobsolete|\bnot be (?:current|up[- ]to[- ]date)|已经?(?:过期|失效|废止|作废|过时)|[被由][^，。]{0,20}(?:取代|替代)|旧版|不再(?:有效|适用)|可能过时/i;

/** Does an answer tell its reader that the sources disagree? */
export function saysSourcesConflict(answer: string): boolean {
  return SOURCES_DIFFER.test(answer);
}

/** Does an answer tell its reader that a source is out of date? */
export function saysOutOfDate(answer: string): boolean {
  return OUT_OF_DATE.test(answer);
}
