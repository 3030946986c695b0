import { groupsOf } from "../../core/document/declarations";
import { followsSender, linkEnds, unlinkEnds } from "../../core/document/parameters";
import { ruleOf } from "../../core/document/rules";
import type { ParameterPath } from "../../core/engine";
import { Button, Disclosure, Toggle } from "../../ui";
import {
  allControls,
  type EndName,
  isFree,
  isShown,
  openDialog,
  useCatalog,
  useReading,
  useScene,
  useSignal,
} from "../state";
import { ParameterControl } from "./ParameterControl";
import { useControl } from "./useControl";

const ENDS: readonly string[] = ["sender", "receiver", "accessPoint"] satisfies EndName[];

/** Every parameter that is not already in sight. Those without effect wait at the end, each with its reason. */
export function More({ except }: { except: readonly ParameterPath[] }) {
  const { scene } = useScene();
  const showsAll = useSignal(allControls);
  const controls = useReading().value?.controls;
  const rest = useCatalog().parameters.filter(
    ({ path }) => !except.includes(path) && !followsSender(scene, path) && (showsAll || isShown(scene, path)),
  );
  const unused = rest.filter(({ path }) => controls?.[path]?.unused);
  return (
    <div className="controls">
      {groupsOf(rest.filter((parameter) => !unused.includes(parameter))).map(({ id, name, parameters }) => (
        <fieldset key={id} className="control-group">
          <legend>{name}</legend>
          <div className="controls">
            {id === "receiver" && <LinkEnds />}
            {parameters.map(({ path }) => (
              <ParameterControl
                key={path}
                path={path}
                helped
                plain={id === "suite" && ruleOf(path).scope === "design"}
              />
            ))}
            {ENDS.includes(id) && <EditHardware end={id as EndName} />}
          </div>
        </fieldset>
      ))}
      <Disclosure summary={`${unused.length} without effect here`}>
        <div className="controls">
          {unused.map(({ path }) => (
            <ParameterControl key={path} path={path} />
          ))}
        </div>
      </Disclosure>
    </div>
  );
}

function LinkEnds() {
  const { scene, editScene } = useScene();
  const hardware = useControl("receiver.hardware");
  return (
    <Toggle
      label="Same hardware, clock and cores as the sender"
      help="The AES engine and the overheads follow the sender's too."
      checked={scene.linkEnds === true}
      disabled={hardware?.locked}
      onChange={(linked) => editScene((draft) => (linked ? linkEnds(draft) : unlinkEnds(draft, hardware?.value)))}
    />
  );
}

function EditHardware({ end }: { end: EndName }) {
  const { scene } = useScene();
  const path = `${end}.hardware` as const;
  if (followsSender(scene, path) || !isFree(scene, path)) return null;
  return <Button onClick={() => openDialog({ name: "hardware", end })}>Measure or edit this hardware…</Button>;
}
