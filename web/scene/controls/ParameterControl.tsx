import { distinctProfiles, formerProfiles, isSameProfile, profilesIn } from "../../core/document/ownProfiles";
import type { ParameterAxis, ParameterPath } from "../../core/engine";
import { parameterAxis } from "../../core/figure";
import {
  Explained,
  type FieldProps,
  Icon,
  NumberField,
  type Option,
  ProtectionBadge,
  Select,
  STATUS_NAMES,
  steady,
  Toggle,
} from "../../ui";
import { UNLIMITED, type Words } from "../../ui/NumberField";
import { useCatalog, useNewest, useReading, useScene, useSignal } from "../state";
import { HardwareSummary } from "./HardwareSummary";
import { ScopeSwitch } from "./ScopeSwitch";
import { type Control, chosenLabel, useControl } from "./useControl";
import { useFocusWhenSought } from "./useFocusWhenSought";
import { useRateWords } from "./useRateWords";
import "./controls.css";

interface Props {
  path: ParameterPath;
  /** Leaves out the switch between this design and all designs. */
  plain?: boolean;
  inline?: boolean;
  /** Prints the help line, for a control whose name does not say enough. */
  helped?: boolean;
}

/** The control for any parameter, drawn from the core's declaration of it. */
export function ParameterControl(props: Props) {
  const control = useControl(props.path);
  const { x } = useScene().scene;
  useFocusWhenSought(props.path);
  return control && <SteadyControl {...props} control={control} x={x} />;
}

/** A drag leaves most controls as they were. A parameter's declaration is long, and follows from its path. */
const SteadyControl = steady(AnyControl, ({ control, ...rest }) => [rest, { ...control, info: undefined }]);

type AnyProps = Props & { control: Control; x: ParameterAxis };

function AnyControl({ path, plain, inline, helped, control, x }: AnyProps) {
  const catalog = useCatalog();
  const { info, state, problem, locked } = control;
  const remark = state.unused ?? state.hint ?? (helped ? helpFor(control) : undefined);
  const field: FieldProps = {
    label: parameterAxis(catalog, path).label,
    name: path,
    help: remark === helpFor(control) ? undefined : helpFor(control),
    hint: remark && <Explained>{remark}</Explained>,
    aside: locked ? <Locked /> : !plain && !state.unused && <ScopeSwitch control={control} />,
    disabled: locked || Boolean(state.unused),
    problem,
    inline,
  };
  if (path === "suite.id") return <SuiteControl control={control} field={field} />;
  if (path === "traffic.packetsPerSecond") return <RateControl control={control} field={field} x={x} plain={plain} />;
  if (path === "sender.hardware")
    field.hint ??= <HardwareSummary about={plain ? undefined : choiceOf(control)?.help} />;
  if (info.kind === "flag") return <Toggle {...field} checked={control.value === true} onChange={control.set} />;
  if (info.kind === "whole" || info.kind === "real") return <NumberControl control={control} field={field} x={x} />;
  return <ChoiceControl control={control} field={field} />;
}

const choiceOf = ({ info, value }: Control) => info.choices.find((choice) => choice.value === value);
const helpFor = (control: Control) => choiceOf(control)?.help || control.info.help;

interface KindProps {
  control: Control;
  field: FieldProps;
}

function Locked() {
  return (
    <span className="control-lock note" title="The author of this scene has fixed this control.">
      <Icon name="lock" /> locked
    </span>
  );
}

type NumberProps = KindProps & { x: ParameterAxis; words?: Words };

function RateControl({ field, plain, ...props }: NumberProps & { plain?: boolean }) {
  const { words, hint } = useRateWords(Number(props.control.value));
  return (
    <NumberControl {...props} words={words} field={{ ...field, hint: field.hint ?? (plain ? undefined : hint) }} />
  );
}

function NumberControl({ control, field, x, words }: NumberProps) {
  const { info, value, set, settle } = control;
  return (
    <NumberField
      {...field}
      value={typeof value === "number" ? value : undefined}
      unit={info.unit}
      words={words}
      min={info.range?.[0]}
      max={info.range?.[1]}
      integer={info.kind === "whole"}
      slider={sliderRange(x, control)}
      placeholder={info.optional ? (info.path === "suite.rekeyHours" ? UNLIMITED : "auto") : undefined}
      onChange={(typed) => set(typed, true)}
      onSettle={settle}
      onClear={info.optional ? () => set(undefined) : undefined}
    />
  );
}

/** The slider of the parameter along x keeps to a locked axis, so that a drag never leaves the plots. */
function sliderRange(x: ParameterAxis, { info, state }: Control) {
  if (!state.slider || !info.range) return undefined;
  const usual = { min: state.slider[0], max: state.slider[1], log: info.log };
  if (x.parameter !== info.path) return usual;
  const [up, down] = info.kind === "whole" ? [Math.ceil, Math.floor] : [Number, Number];
  const min = up(Math.max(x.min || usual.min, info.range[0]));
  const max = down(x.max ?? usual.max);
  return min < max ? { ...usual, min, max } : usual;
}

function ChoiceControl({ control, field }: KindProps) {
  const { info, value, set } = control;
  if (info.kind === "listed") {
    const numbers = info.listed.map((number) => ({ value: `${number}`, label: `${number} ${info.unit}`.trim() }));
    return <Select {...field} value={`${value}`} options={numbers} onChange={(picked) => set(Number(picked))} />;
  }
  if (info.kind === "processor" || info.kind === "radio") return <ProfileControl control={control} field={field} />;
  return <Select {...field} value={`${value}`} options={optionsOf(control)} onChange={set} />;
}

const optionsOf = ({ info }: Control): Option[] =>
  info.choices.map(({ value, label, group }) => ({ value, label, group }));

/** The built-in processors or radios, and then the user's own. */
function ProfileControl({ control, field }: KindProps) {
  const { info, value, set } = control;
  const inScene: ReturnType<typeof profilesIn> = JSON.parse(useNewest((scene) => JSON.stringify(profilesIn(scene))));
  const all = [...inScene, ...useSignal(formerProfiles)];
  const own = distinctProfiles(all).flatMap(({ kind, profile }) => (kind === info.kind ? [profile] : []));
  const labels = own.map((profile) => chosenLabel({ ...control, value: profile }));
  const yours = labels.map((label, at) => ({
    value: `custom ${at}`,
    label:
      labels.indexOf(label) === at
        ? label
        : `${label} ${labels.slice(0, at + 1).filter((one) => one === label).length}`,
    group: "Yours",
  }));
  return (
    <Select
      {...field}
      value={yours[own.findIndex((profile) => isSameProfile(profile, value))]?.value ?? `${value}`}
      options={[...optionsOf(control), ...yours]}
      onChange={(picked) => set(own[yours.findIndex((option) => option.value === picked)] ?? picked)}
    />
  );
}

/** Cost never stands without what it buys: the list and the line below it carry each suite's protection. */
function SuiteControl({ control: { info, value, state, set }, field }: KindProps) {
  const { suites } = useCatalog();
  const options = info.choices.map(({ value: id, label, group }) => {
    const status = suites.find((suite) => suite.id === id)?.protection.status ?? "unprotected";
    const isPlain = status === "unprotected" || id === value;
    return { value: id, group, label: isPlain ? label : `${label} · ${STATUS_NAMES[status].toLowerCase()}` };
  });
  const hint = (
    <>
      <SelectedProtection />
      {state.hint && <p>{field.hint}</p>}
    </>
  );
  return <Select {...field} hint={hint} value={`${value}`} options={options} onChange={set} />;
}

function SelectedProtection() {
  const { value: reading, request } = useReading();
  const protection = reading?.designs[request?.selected ?? 0]?.protection;
  return protection && <ProtectionBadge protection={protection} detailed />;
}
