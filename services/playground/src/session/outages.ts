import { useEffect, useState } from "preact/hooks";

const outages = new Set<Error>();
const changes = new EventTarget();

/** Says that something waits for the server, until the returned function is called. */
export function reportOutage(error: Error): () => void {
  const tell = () => changes.dispatchEvent(new Event("change"));
  outages.add(error);
  tell();
  return () => outages.delete(error) && tell();
}

/** One of the outages, so that the page speaks of them once, however many parts wait. */
export function useOutage(): Error | undefined {
  const [outage, setOutage] = useState<Error>();
  useEffect(() => {
    const follow = () => setOutage([...outages][0]);
    changes.addEventListener("change", follow);
    return () => changes.removeEventListener("change", follow);
  }, []);
  return outage;
}
