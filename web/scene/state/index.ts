export { isFree, isLocked, isShown } from "../../core/document/access";
export type { Page, Route } from "../../core/document/address";
export { axisOptions, findParameter } from "../../core/document/declarations";
export { addDesign, selectDesign } from "../../core/document/designs";
export { openLink, openText } from "../../core/document/open";
export { givenValue, putValue, scopeOf, selectedDesign, setParameter, valueAt } from "../../core/document/parameters";
export { LIMITS } from "../../core/document/rules";
export { type Signal, signal, useSignal } from "../../core/document/signal";
export { linkTo, publicAddress, siteAddress } from "../../core/document/site";
export { createStore, currentScene, type DocumentStore, isStory } from "../../core/document/store";
export { readTextFile } from "../../core/document/textFile";
export { navigate, PageLink, useRoute } from "./route";
export {
  Pausable,
  SceneProvider,
  useBars,
  useCatalog,
  useCurves,
  useDrawnCurves,
  useIsBusy,
  useNewest,
  useOutline,
  usePlot,
  useReading,
  useScene,
  useStore,
} from "./SceneProvider";
export {
  allControls,
  announced,
  closeDialog,
  controlInHand,
  type EndName,
  editingLesson,
  notify,
  openDialog,
  presenting,
  simulatedPoints,
  soughtControl,
} from "./screen";
export { useCharts } from "./useCharts";
export { useGoToScene } from "./useGoToScene";
export { useHeld } from "./useHeld";
export { useNetwork } from "./useNetwork";
export { useShowStory } from "./useShowStory";
export { useStartFrom } from "./useStartFrom";
