export { inSentence, metricAxis, parameterAxis } from "./axes";
export { estimateNote, jointCaptions, protectionNote } from "./captions";
export { bottleneckName, type SceneAnswers, sceneCharts } from "./sceneCharts";
