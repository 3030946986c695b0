export { inSentence, metricAxis, parameterAxis } from "./axes";
export { bottleneckName, limitNames, limitsOf } from "./bottlenecks";
export { estimateNote, jointCaptions, protectionNote } from "./captions";
export { type SceneAnswers, sceneCharts } from "./sceneCharts";
