import { useRoute } from "../../scene/state";
import { Notice } from "../../ui";
import { PAPERS } from "./content";
import { PaperIndex } from "./PaperIndex";
import { PaperView } from "./PaperView";
import "./papers.css";

export function PapersPage() {
  const { sub } = useRoute();
  const paper = PAPERS.find(({ id }) => id === sub);
  return (
    <div className="page papers">
      {sub && !paper && <Notice tone="warning">There is no paper at this address. These are the five.</Notice>}
      {paper ? <PaperView key={paper.id} paper={paper} /> : <PaperIndex />}
    </div>
  );
}
