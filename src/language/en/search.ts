/** Words of a query that say nothing of its subject. */
export const STOP_WORDS = `a an the this that these those it its they them their he him his she her we us our you your
  i me my there is are was were be been being am has have had do does did will would shall should can could may might
  must of in on at to for from by with as into about than then so and or but if any some s t what which who whom whose
  when where why how many much please tell`;

/** Words that frame a question, and need not be in its answer. */
export const FRAMING_WORDS = `period amount long often soon quickly time date day number name kind type show give list
  find know happen allow allowed need require required apply rule policy term clause section contract lease total value
  cost due current`;
