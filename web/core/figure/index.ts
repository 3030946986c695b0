export { inSentence, metricAxis, parameterAxis } from "./axes";
export { estimateNote, jointCaptions, protectionNote, sceneCaptions } from "./captions";
export { bottleneckName, type SceneAnswers, sceneCharts } from "./sceneCharts";
