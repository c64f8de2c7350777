import { expect, test } from "vitest";
import { typedValue } from "./typed-value.ts";

test.each([
  ["number", "1.250,00", 1250],
  ["number", "$1,250", 1250],
  ["number", "1.250", 1.25],
  ["number", "12,5 %", 12.5],
  ["number", "(1,577)", -1577],
  ["number", "−3 000", -3000],
  ["number", "ninety (90) days", 90],
  ["number", "1.5 million", 1500000],
  ["number", "sechs", 6],
  ["number", 1e21, 1e21],
  ["number", "30 or 60", undefined],
  ["number", "over 30", undefined],
  ["number", "1.2.3", undefined],
  ["number", "none", undefined],
  ["number", true, undefined],
  ["date", "3 March 2025", "2025-03-03"],
  ["date", "Monday, March 3rd, 2025", "2025-03-03"],
  ["date", "3. März 2025", "2025-03-03"],
  ["date", "04.03.2025", "2025-03-04"],
  ["date", "13/04/2025", "2025-04-13"],
  ["date", "2025-03-04T23:00:00-05:00", "2025-03-04"],
  ["date", "03/04/2025", undefined],
  ["date", "March 2025", undefined],
  ["date", "2025-02-30", undefined],
  ["date", "before 3 March 2025", undefined],
  ["yes_no", "Yes.", true],
  ["yes_no", "NEIN", false],
  ["yes_no", false, false],
  ["yes_no", "n/a", undefined],
  ["yes_no", "maybe", undefined],
  ["choice", "new york", "New York"],
  ["choice", "York", undefined],
  ["text", 30, "30"],
  ["text", {}, undefined],
])("the %s %j is %j", (type, given, value) => {
  expect(typedValue({ type, choices: ["New York", "Ohio"] }, given)).toBe(value);
});

test.each([
  ["USD millions", "$1.5 billion", 1500],
  ["USD millions", "1,577", 1577],
  ["USD millions", "€5", undefined],
  ["days", "6 weeks", 42],
  ["days", "1 month", undefined],
  ["kg", "5 kg", 5],
])("in %s, %j is %j", (unit, given, value) => {
  expect(typedValue({ type: "number", unit }, given)).toBe(value);
});
