import { sum } from "d3-array";
import { Fragment, useState } from "react";
import type { AirtollDocument } from "../../core/engine";
import { asksOf, type MarkedFile, marksOf } from "../../core/lab/marking";
import { totalOf } from "../../core/lab/marksCsv";
import { Button, Scroller } from "../../ui";
import { StudentAnswers } from "./StudentAnswers";
import "./marking.css";

/** A row for each file. A student's name opens their answers beneath it. */
export function MarksTable({ lab, rows }: { lab: AirtollDocument; rows: readonly MarkedFile[] }) {
  const [opened, setOpened] = useState<MarkedFile>();
  const asks = asksOf(lab);
  const byHand = sum(
    asks.filter(({ kind }) => kind === "sentence"),
    marksOf,
  );
  return (
    <>
      <p className="note">
        Marked against “{lab.title || "Lab"}”, with {asks.length} {asks.length === 1 ? "question" : "questions"}. Pick a
        student to read their answers.
        {byHand > 0 && ` Totals leave out the sentences, worth ${byHand}: enter their marks in the downloaded file.`}
      </p>
      <Scroller label="Marks">
        <table className="table marks">
          <thead>
            <tr>
              {["Student", "Total", ...asks.map((_, at) => `Q${at + 1}`), "File"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two files may have one name
              <Fragment key={index}>
                <tr>
                  {row.status === "marked" ? (
                    <>
                      <th scope="row">
                        <Button
                          variant="link"
                          aria-expanded={row === opened}
                          onClick={() => setOpened(row === opened ? undefined : row)}
                        >
                          {row.student}
                        </Button>
                      </th>
                      <td>{totalOf(row, asks).join(" of ")}</td>
                    </>
                  ) : (
                    <>
                      <th scope="row">{row.student || "Unknown"}</th>
                      <td colSpan={asks.length + 1}>
                        <strong>{row.status}</strong>: {row.note}
                      </td>
                    </>
                  )}
                  {row.questions.map(({ mark, answer }, at) => (
                    <td key={asks[at]?.id}>{answer.trim() ? (mark ?? "to read") : "blank"}</td>
                  ))}
                  <td>{row.file}</td>
                </tr>
                {row.status === "marked" && (row.note || row === opened) && (
                  <tr>
                    <td colSpan={asks.length + 3}>
                      {row.note && <p className="note">{row.note}</p>}
                      {row === opened && <StudentAnswers lab={lab} row={row} />}
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
