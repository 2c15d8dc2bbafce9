import { HAN } from '../../text/han.ts';
import type { englishCues } from '../en/figure-cues.ts';

const UP =
  '增长|增加|上升|上涨|提高|提升|上调|回升|大增|增幅|涨幅|增速|高出|多出|[增升涨](?=[至到了])|多了|(?<=比[^，。；]{1,15})[多高贵](?=约?\\s*$)';
const DOWN =
  '下降|减少|下跌|降低|下滑|下调|回落|降幅|跌幅|缩减|[减降跌](?=[至到了])|少了|(?<=比[^，。；]{1,15})(?:[少低]|便宜)(?=约?\\s*$)';
const MONEY = '人民币|新台币|美元|港元|港币|欧元|日元|元|円';

/** The counterparts of the English cues, for simplified text. */
export const chineseCues: Partial<Record<keyof typeof englishCues, RegExp>> = {
  strongBreak: /；|，(?:而|但|其中)/,
  weakBreak: /[，、]/,
  listBreak: /以及|[和及与或]/,
  link: /^(?=.*(?:[至到]|[转变]为))/,
  aside: /[，；]/,
  onlyListed: /^[\s、，和及与]*$/,
  respectively: /分别/,

  up: new RegExp(UP),
  down: new RegExp(DOWN),
  mayMove: /[至到]/,
  beforeChange: new RegExp(`(?:${UP}|${DOWN})[了为达约]*\\s*$`),
  changeVerb: new RegExp(`(?:${UP}|${DOWN})`),
  beforeLevel: /[至到]了?\s*的?$/,
  beforeBase: /(?:[较从由]|(?<![占同环])比|上年|去年|[较比]上一?[季月期]度?)(?:同期|原来|原先)?[\s的为]*$/,
  beforeBasePeriod: /(?:[较从由]|(?<![占同环])比)于?\s*$/,
  priorYear: /[上前]一?年/,
  priorPeriod: /上一?年|去年|上期|上一?季/,
  spanOfPeriods: /[\d年][至到~～]\d/,
  negation: /[不未无勿没禁]/,
  qualifier: /[若仅除]|如果/,
  forWhom: /适用|针对|限/,
  weightless: /^[为是的了在]$/,
  genericHeader: /^(?:项目|内容|数值|指标)$/,
  limit: /超[过出]|低于|高于|不足|以[上下内]/,
  supposing: /如果|假设|假如|例如|比如|若|为例|按.{1,15}计/,
  aboutUser: /[您你]|[这该本][单位笔次]|该患者|孩子/,
  beforeWhole: /占$/,
  tier: /前|其余|剩余|超[出过]|部分/,
  otherCase: /如果|若|一旦|以?后|[上下]一|其[他余]|剩余|否则|[不未]|升级|更|最高|超[出过]|前/,
  judging: /符合|满足|不够|太[短长少多低高]/,
  edge: /起|最|[到至]|上限|下限/,
  countsTimes: /^次/,
  countsPills: /^[片粒袋支滴]/,
  aPeriod: /[每一][年月周日天]/,
  byWeight: /体重|公斤|千克/,

  change: new RegExp(`${UP}|${DOWN}|变[动化]|同比|环比`),
  difference: /相?差|[高低多少].?[出了]|比.*[高低多少贵]|便宜|节?省/,
  comparison: /比|较|高于|低于/,
  total: /合计|总计|共|总[额和数计]|之和|累计|加上|加起来/,
  modifier:
    /[平年月日人户]均|单[店人台车件]|合计|累计|相差|之和|剩余|其[余他]|以外|不?含税|[税扣][前后除]|[年期]初/,
  average: /平均|[年月日]均|均值/,
  share: /占|比[例重率]|率/,
  part: /占|比[例重]|成/,
  whole: /占(?!比)/,
  margin: /利率|利润率/,
  revenue: /收入|营收/,
  ratio: /倍|比率|之比|人均/,
  compound: /复合|年均/,
  remainder: /剩|余|尾款|扣除|减去|还[有差需]|实[付际得]|除去|自付|尚有|非/,
  theRest: /其余|剩余|余下/,
  reduced: new RegExp(`折|优惠|扣|税后|${DOWN}`),
  raised: new RegExp(`含|加上|上浮|${UP}`),
  further: /含|另|加上|额外/,
  result: /即|也就是|就是|合计|共|总|相当于|折合|约合|等于|计算|因此|所以|则/,
  deadline: /截止|到期|届满|最[迟晚]|之?前/,
  beforeTerm: /提前|满前/,
  earlier: /提前|之?前/,
  each: /每|人均|平摊|分.期/,
  maturity: /到期/,
  yearly: /(?<!\d)年/,
  monthly: /(?<!\d)月/,
  quarterly: /季/,
  doubling: /半|双|翻/,
  exceeds: /(?:已经?|^，)(?:超过|超出|高于|大于)[^，。]{0,8}$/,
  fallsShort: /(?:^，?|尚|仍)(?:低于|少于|不足|未达到?|未超过|未满)[^，。]{0,8}$/,
  divisor: /是|与/,
  times: /^\s*乘以?\s*$/,

  loss: /亏|损失|赤字|负(?!债)|流出/,
  profit: /[盈溢获]利|利润|收益|盈余|流入/,
  deduction: /费用|成本|支出|支付|减|折旧|摊销/,
  signed: /现金流|利[润益率]|[盈溢]利|收益|净|增[长减]|同比|温度/,

  scaleCaption: new RegExp(
    `(?:单位|単位|[(（]|^)[:：\\s]*(?:${MONEY})?\\s*(十亿|百万|千万|[千仟万亿])(?=[${HAN})）])(?![克米瓦卡分])`,
  ),
  bracketedScale: /单位[:：]|[(（][千万亿]/,
  wideCaption: /金额单位|除特别|除另有/,
  currencyCaption: new RegExp(`(?:单位|単位|币种|[(（]|^)[:：\\s]*(?:十亿|百万|千万|[千仟万亿])?(${MONEY})`),
  unitCaption: /[(（](?:单位[:：])?([^()（）]{1,10})[)）]|单位[:：]\s*([^\s，,)）]{1,6})|(天)数$/,
  endsInUnit: /[(（][^()（）]{1,10}[)）]$|单位[:：]\s*\S{1,6}$/,
  scaleOfUnit: /^(百万|[千万亿])/,
  unitColumn: /^(?:计量)?单位$/,
  rateCaption:
    /[每/](年|学期|月|周|天|日|晚|小时|人|公斤|千克|吨|公里|平方米|千瓦时|度)|^(月|年|日)(?=[租薪费卡])/,
  perShare: /每股|单价/,
  countLabel: /[(（][家人个台辆名户件次][)）]/,
  unscaled: /人数|数量|率|比例|占比|天数/,
  changeLabel: /增[减长幅加]|变[动化]|同比|环比/,
  columnWord: /^(?:[本上][期年]|[期年][末初]|预算|决算|实际|计划|合计|同比|合并|母公司)/,
  laterColumn: /本(?:报告)?[期年月](?:度|末|累计)?|(?<![上本])[期年]末/,
  earlierColumn: /[上去][期年月]度?(?:同期|末)?|[期年]初/,
  noteColumn: /^(?:附注|序号)$/,
  totalLabel: /合计|总计|小计/,
  periodColumn: /年份|年度|日期|期间|月份|季度/,
  twoPeriods: /[年季月]度? .*[年季月]/,
  besidePeriod: /^(?:末|附注)$/,
  endsOpen: /[为是的于至到，、]$/,
  noValue: /^(?:不适用|无)$/,
};

export const chineseFigureWords = {
  neutral:
    '的 了 为 是 在 于 及 和 与 年 度 其 达 约 公 司 该 实现 达到 分 别 元 项 目 金额 从 由 至 到 其中',
  arithmetic:
    '增长 增加 上升 上涨 提高 提升 回升 季 下降 减少 下跌 降低 下滑 增 减 降 幅 同 比 较 上 去 期 合 计 共 总 平 均 占 即 也 就 就是 相 差 变 动 率 比例 每',
  plain: '末 期末 不 要 需 需要 须 应 应当 可 可以 有 共 每',
  /** One such character tells two things apart as well as a whole word does: 境内 and 境外. */
  contrasts: '内外大小新旧男女长短东南西北甲乙',
  short: { 营收: '营业收入', 归母: '归属于上市公司股东' } as Record<string, string>,
};
