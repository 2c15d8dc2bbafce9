// What the gate needs to know of Chinese, to hold an answer against a case. The patterns are for simplified text.

const every = (unit: string): string => `[每按/]个?(?:${unit})|(?:${unit})(?=[租薪息付缴]|利率|服务费|费)`;

/** How often an amount falls due. */
export const PERIODS = {
  hour: every('小时|时'),
  day: `${every('天|日')}|(?<=元)一天`,
  week: every('周|星期'),
  month: `${every('月')}|月度|(?<=元)一个?月`,
  quarter: every('季度|季'),
  year: `${every('年')}|年度|全年|年化|(?<=元)一年`,
};

/** Where a second statement can begin. */
export const NEXT_STATEMENT = '[；，]|而且|并且';

/** What goes with a warning: that things may have changed, and that the reader should check. */
export const CAUTION = '注意|可能(?:已经?)?(?:有所)?(?:变|调整|不准确|不同)|仅供参考|核实|以.{1,10}为准';
