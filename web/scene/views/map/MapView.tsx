import { use, useMemo } from "react";
import { Swatch } from "../../../chart";
import { HeatPlot } from "../../../chart/heat";
import { isFinished, type MapSettings, type Scene, useCall } from "../../../core/engine";
import { parameterAxis } from "../../../core/figure";
import { Notice, ProtectionBadge } from "../../../ui";
import { Embedded } from "../../embed/embedded";
import { isFree, notify, setParameter, useCatalog, useScene } from "../../state";
import { ExportButton } from "../ExportButton";
import { Progress } from "../survey/Progress";
import { useStoppable } from "../survey/useStoppable";
import { ContestSwitch, MapBar } from "./MapBar";
import "./map.css";
import { lossNote, mapChart, mappedDesigns } from "../../../core/figure/map/mapChart";
import { type Mapped, mapInSlices } from "../../../core/figure/map/mapping";

/** Two parameters as a heat map. `plain` leaves out the controls and fills the parent. */
export function MapView({ plain }: { plain?: boolean }) {
  const { scene, editScene } = useScene();
  const catalog = useCatalog();
  const job = useStoppable(mapInSlices, scene);
  const { result: mapped, progress } = (job.problem ? undefined : job.value) ?? {};
  const views = useCall("viewSettings", scene).value;
  const chart = useMemo(() => mapped && mapChart(mapped, catalog), [mapped, catalog]);

  const paths = mapped?.plan.grid.parameters ?? [];
  const movePoint = (...values: number[]) => {
    const fixed = paths.find((path) => !isFree(scene, path));
    if (fixed)
      notify(
        `${parameterAxis(catalog, fixed).label} is fixed in this scene, so the point moved along the other axis only.`,
      );
    editScene((draft) => {
      if (mapped && views) holdAxes(draft, mapped, views.map);
      for (const [axis, path] of paths.entries()) if (path !== fixed) setParameter(draft, path, values[axis]);
    });
  };

  return (
    <div className={plain ? "survey-plain" : "stack map"}>
      {!plain && views && <MapBar views={views} plan={mapped?.plan} />}
      <div className="survey-plot" aria-busy={job.pending}>
        {job.problem && <Notice tone="warning">{job.problem.message}</Notice>}
        {mapped && chart && (
          <HeatPlot
            chart={chart}
            onPick={paths.some((path) => isFree(scene, path)) ? movePoint : undefined}
            actions={!plain && <ExportButton chart={chart} isReady={progress !== undefined && isFinished(progress)} />}
          />
        )}
        <Progress count={progress} items="cells" job={job} />
      </div>
      <div className="row map-bar">
        {mapped && <Subjects mapped={mapped} />}
        {!plain && views && <ContestSwitch views={views} />}
      </div>
      {use(Embedded) && <p className="note">{chart?.assumptions}</p>}
    </div>
  );
}

/** An axis that ends at the current point would shrink under the pointer when that moves, so its end is locked. */
function holdAxes(draft: Scene, { plan, reading }: Mapped, usual: MapSettings): void {
  for (const side of ["x", "y"] as const) {
    for (const end of ["min", "max"] as const) {
      if (reading.controls[plan[side].parameter]?.value !== plan[side][end]) continue;
      draft.map ??= structuredClone(usual);
      draft.map[side][end] = plan[side][end];
    }
  }
}

/** Which designs the map is of, and what their cost buys. */
function Subjects({ mapped }: { mapped: Mapped }) {
  const designs = mappedDesigns(mapped);
  const isContest = mapped.plan.winner;
  return (
    <div>
      <ul className="map-subjects" aria-label="On the map">
        {designs.map(({ name, style, protection }, place) => (
          <li key={mapped.plan.designs[place]}>
            <Swatch style={style} />
            {name}
            <ProtectionBadge protection={protection} detailed={!isContest} />
          </li>
        ))}
      </ul>
      {isContest && designs.length === 1 && <p className="note">Only one design competes. Add another to compare.</p>}
      {[...mapped.cautions.map(({ message }) => message), ...lossNote(mapped), ...mapped.plan.unsaid].map((message) => (
        <p key={message} className="note">
          {message}
        </p>
      ))}
      {[...new Set(mapped.plan.unused)].map((reason) => (
        <p key={reason} className="note">
          One axis changes nothing here. {reason}
        </p>
      ))}
    </div>
  );
}
