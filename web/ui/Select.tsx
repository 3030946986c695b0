import { Field, type FieldProps } from "./Field";
import { Icon } from "./Icon";
import { steady } from "./steady";

export interface Option<T extends string = string> {
  value: T;
  label: string;
  group?: string;
  disabled?: boolean;
}

interface SelectProps<T extends string> extends FieldProps {
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ value, options, onChange, ...field }: SelectProps<T>) {
  return (
    <Field {...field}>
      {(wiring) => (
        <span className="select">
          <select className="input" {...wiring} value={value} onChange={(event) => onChange(event.target.value as T)}>
            <Options options={options} />
          </select>
          <Icon name="down" />
        </span>
      )}
    </Field>
  );
}

const Options = steady(function Options({ options }: { options: readonly Option[] }) {
  const groups = [...new Set(options.map((option) => option.group))];
  const optionsOf = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ));
  return groups.map((group) =>
    group ? (
      <optgroup key={group} label={group}>
        {optionsOf(group)}
      </optgroup>
    ) : (
      optionsOf(group)
    ),
  );
});
