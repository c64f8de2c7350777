// The bundle step reads this list too, and copies the files from examples/.
import samples from "./samples.json";

export interface Sample {
  name: string;
  question: string;
}

export const SAMPLES: Sample[] = samples;

export async function loadSample({ name }: Pick<Sample, "name">, folder = ""): Promise<File> {
  const response = await fetch(`playground/samples/${folder}${name}`).catch(() => undefined);
  if (!response?.ok) throw new Error("The sample did not load. Check that the server is running.");
  return new File([await response.blob()], name);
}
