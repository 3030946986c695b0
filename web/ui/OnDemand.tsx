import { Component, type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** Keeps a failure inside one part of the page, so that the rest and the user's work remain. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }

  override render() {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <Notice tone="error">
        This part of the page could not be shown. Your work is kept.{" "}
        <Button variant="link" onClick={() => location.reload()}>
          Reload
        </Button>
        <p className="note">{this.state.failure}</p>
      </Notice>
    );
  }
}

/** As `onDemand`, for the contents of a popover, which does the waiting itself. */
export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() })) as ComponentType<Props>;
}

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded = deferred(load);
  return (props) => (
    <ErrorBoundary>
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}
