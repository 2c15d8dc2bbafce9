import { HAN } from '../../text/han.ts';
/** Each digit's everyday and financial forms, from 0. */
export const DIGITS = ['零〇○', '一壹', '二两贰', '三叁', '四肆', '五伍', '六陆', '七柒', '八捌', '九玖'];
export const MAGNITUDES = { 十拾: 10, 百佰: 100, 千仟: 1000, 万: 1e4, 亿: 1e8 };
const HAN_DIGITS = DIGITS.join('');
export const HAN_NUMERALS = HAN_DIGITS + Object.keys(MAGNITUDES).join('');
export const HAN_SCALES: Record<string, number> = {
  ...{ 千: 1e3, 仟: 1e3, 万: 1e4, 만: 1e4, 十万: 1e5, 百万: 1e6, 佰万: 1e6, 千万: 1e7 },
  ...{ 亿: 1e8, 억: 1e8, 十亿: 1e9, 百亿: 1e10, 千亿: 1e11, 万亿: 1e12, 兆: 1e12 },
};
export const POINT = '点';
export const HALF = '半';
export const EVERY_OTHER = '隔';
/** The year before the first of each era. */
export const ERAS: Record<string, number> = { 民国: 1911, 令和: 2018, 平成: 1988 };
/** 參 is a financial 3 only beside a magnitude. Elsewhere it is a verb, which simplifies to another character. */
export const FINANCIAL_THREE = {
  written: /[參参](?=[拾佰仟萬万億亿])|(?<=[拾佰仟萬万零])[參参](?=[元圓圆])/g,
  plain: '叁',
};

/** A numeral before one of these counts something. */
const CLASSIFIERS =
  '片粒锭颗贴剂针座站起处组个名位人次台件份家条项种套辆张本页间所座只批笔户期层级款章节倍箱股例部篇场轮类';

/** Sayings that start with a numeral and state no value. */
const SAYINGS =
  '万一|万万|千万(?![元美欧人个台港日])|十分(?![钟之])|十足|一次性|一度|一时|一周年|一点|[一两三]块(?!钱)|一日游|一五一十|三三两两|千千万万|七七八八|零件|零部件|陆续|三方|一致|一般|一直|一定|一起|一些|一切|一旦|百年|千年|万年';

export const chineseBounds = {
  'at-least':
    '至少|最少|最低|下限|已满|(?<![不未届期])满(?=[\\d一二两三四五六七八九十])|不(?:得|能|应|可)?(?:少于|低于|小于|短于)',
  'at-most': '至多|最多|最高|最长|上限|不(?:得|能|应|可)?(?:超过|多于|高于|大于|晚于|迟于|超出)',
  over: '＞|超过|超出|高于|大于|多于|突破|超|逾',
  under: '＜|少于|低于|跌破|小于|不足|不到|不满|未满',
  about: '(?<![合违签续解履条预节])约|大约|大概|将近|接近|近',
};

const SMALL = '(\\d\\d?|[一二三四五六七八九十]{1,3})';

/** Each is tried at one offset, in simplified text. */
export const chineseAt = {
  numeral: new RegExp(
    `半|[${HAN_NUMERALS}]{1,30}(?!(?<=.千)[克米瓦卡帕])(?:点[${HAN_DIGITS}]{1,9}[万亿]{0,2})?`,
    'y',
  ),
  saying: new RegExp(
    `[万亿][${HAN_NUMERALS}]*|${SAYINGS}|(?<=[统唯单每之专任这那哪某另进大队上下]|(?<!合)同|每..)一|(?<=周|星期)[一二三四五六]|(?<=[几数上])[十百千万]`,
    'y',
  ),
  classifier: new RegExp(`[多余]?[${CLASSIFIERS}]|[至到][一二两三四五六七八九十]`, 'y'),
  scale: / ?[多余个]?(万亿|[十百佰千]?[万亿]|[千仟](?![克米瓦卡帕焦])|兆(?=[円元])|[만억])/y,
  /** The rest of 1亿2000万, 1亿5,600万 or 2万4. */
  rest: /(\d,\d{3}|\d{1,4})(?:([万千])|(?=[元人円，。；？]|$))/y,
  repeated: /\s?[(（][一二三四五六七八九十]{1,4}[)）]/y,
  beforeUnit: /[多余)）]?(?:\s{1,2}|-)?/y,
  andAHalf: /(?<=年)半/y,
  smallerPart: /(?<=小时)(\d\d?)(分钟)|(?<=年)零?([\d一二两三四五六七八九十]{1,2})(个月)/y,
  unitsAndAHalf: /个半(月|小时)/y,
  tenths: /(?<=[一二两三四五六七八九\d])成(?![不本员立功交长])([一二三四五六七八九半](?![个年月天]))?/y,
  /** 八折 and 85折 give the share that is left to pay. */
  discount: /([一二三四五六七八九]{1,2}|\d\.?\d?)折/y,
  jiaoFen: new RegExp(`零?(?:([${HAN_DIGITS}\\d])角)?(?:([${HAN_DIGITS}\\d])分)?`, 'y'),
  fraction: new RegExp(
    `([${HAN_NUMERALS}]{1,3})分之([${HAN_NUMERALS}点]{1,12}|\\d{1,9}(?:\\.\\d{1,9})?)|一半|半[数价]`,
    'y',
  ),
  afterOrdinalMark: /(?<=第)/y,
  quarter: /季度/y,
  shortQuarter: /季/y,
  /** 一天收5元 and 28元一吨 give a rate, and no length of time or weight. */
  oneAsRate:
    /(?<![满过足于期为晚早])一(?:年|周|天|晚|个月|小时)(?!半|以[上内]|[后前的至到]|不满|内一)[^，。；,;]{0,6}[\d一两三四五六七八九十]|(?<=[元次])一/y,
  everyOther: /隔([日天周])(?=.{0,2}[一1]次|口?服|[给用]药|注射)/y,
  firstThreeQuarters: /(?<=前)三个?季度?/y,
  halfYear: /(?<=([上下]))半年/y,
  version: /(?<=版本 ?)\d{1,9}\.\d{1,9}/y,
  reference: new RegExp(`(?<=第 ?)[\\d.${HAN_NUMERALS}]+ ?[条款章页项节]|(?<=附件|附注|附录|表|图)\\d`, 'y'),
  dateLike: / ?[年月日号点时财]/y,
  date: new RegExp(
    `(?:(\\d{4}|[〇零○一二三四五六七八九]{4}|(?<=民国 ?|令和|平成)[\\d一二三四五六七八九十百零]{1,5}|1[01]\\d(?=年\\d\\d?月)) ?财?年度? ?)?(?:(?:(?<=年)1[-—–~至])?${SMALL} ?月份?(?: ?${SMALL} ?[日号])?)?`,
    'y',
  ),
  era: /(?<=(民国|令和|平成) ?)/y,
  dayOfMonth: /(?<=每月|次月|当月|下月)(\d\d?|[一二三四五六七八九十]{1,3})[日号]/y,
  time: /(?<![A-Za-z])(?:(?<=(上午|早上?|[凌清今]晨)|(下午|晚上?|[晚夜][间里]))|(?=\d\d?[点时]\d\d分|(?!一[点时])[\d一二三四五六七八九十]{1,3}(?:点[前后半钟到至]|时[^间期候代段])))(\d\d?|[一二两三四五六七八九十]{1,3})[点时](?:(半)|(\d\d?)分?|([零一二三四五六七八九十]{1,3})分)?/y,
  valueIsDue: /(?<=[为是：])/y,
  minus: new RegExp(`(?<=[${HAN}：]-|[△▲])(?<![年月日号岁天元]-)`, 'y'),
  belowZero: /(?<=零下|负)/y,
  boundAfter:
    /([个人名台件]?[及或]?以上)|([个人名台件]?(?:[及或]?以下|[以之]?内(?![科容部存地蒙饰])))|(左右|上下)/y,
  ahead: /之?前/y,
  afterFrom: /(?<=[从由自])/y,
  per: new RegExp(
    String.raw`[个次件份]?(?:\/|一个?(?=[年月周天晚吨]|小时))(平方米|千瓦时|[${HAN}]{1,2}?(?<![小公千分学]))`,
    'y',
  ),
  perCount: /(?<=每(10+)(股|克|毫升|公里|平方米|人)[^，。；,;\d]{0,10})/y,
  /** 每月租金为, 月租金, 年利率. */
  perBefore:
    /(?<=(?:每(?:([^，。；每]{1,3})每|逾期?一|延迟一|迟延一|超过一|个)?(年|季度?|月|周|天|日|晚|小时|分钟|秒|学期|公斤|千克|吨|公里|度|千瓦时|[GT]B|股|[平立]方米|米|人)|(?<![上下这前后十满过])一个?(年|月|周|天|晚|小时)(?=最多|至多|[收要共能可])|(?<![\d当本上次个半去今全])(年|月|日)(?=租|薪|工资|利率|费|息))[^，。；,;\d每]{0,14})/y,
};

export const chineseLinks = {
  range: /^\s?[至到]\s?$/,
  later: /晚于|迟于/,
  /** 三十多天. */
  odd: /[多余](?!少)/,
  beforeBound: '为|是|达|人民币',
  firstHalf: '上',
  dayMark: '日',
};

export const chinesePeriods = {
  year: '年 每年',
  semester: '学期',
  quarter: '季 季度',
  month: '月 每月',
  week: '周',
  day: '天 日 晚 每天 每日',
  hour: '小时',
  minute: '分钟',
  second: '秒',
  share: '股',
  person: '人',
  kWh: '度',
};
