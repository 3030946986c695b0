import { useSignal } from "../../scene/state";
import { dismiss, messages } from "../../scene/state/screen";
import { Notice } from "../../ui";

export function Messages() {
  const shown = useSignal(messages);
  return (
    <div className="messages" aria-live="polite">
      {shown.map(({ text, tone }) => (
        <Notice key={text} tone={tone} onDismiss={() => dismiss(text)}>
          {text}
        </Notice>
      ))}
    </div>
  );
}
