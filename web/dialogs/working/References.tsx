import { useCall } from "../../core/engine";

/** The full references of these sources. */
export function References({ ids }: { ids: string[] }) {
  const { value: references } = useCall("bibliography", ids);
  if (!references?.length) return null;
  return (
    <section>
      <h4>Sources</h4>
      <ul className="working-sources note">
        {references.map(({ id, citation, url }) => (
          <li key={id}>
            {citation}{" "}
            {url && (
              <a href={url} target="_blank" rel="noreferrer">
                {new URL(url).host}
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
