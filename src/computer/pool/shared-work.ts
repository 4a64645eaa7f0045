type Report = (done: number, total: number) => void;
type Share<Value> = (
  key: string,
  start: (report: Report) => Promise<Value>,
  listener?: Report,
) => Promise<Value>;

/** Whoever asks for a key while its work is under way joins it, and hears of its progress from then on. */
export function shareWork<Value>(): Share<Value> {
  const underWay = new Map<string, { result: Promise<Value>; listeners: Report[] }>();
  return (key, start, listener) => {
    let work = underWay.get(key);
    if (!work) {
      const listeners: Report[] = [];
      const result = start((done, total) => listeners.forEach((each) => each(done, total)));
      work = { result: result.finally(() => underWay.delete(key)), listeners };
      underWay.set(key, work);
    }
    if (listener) work.listeners.push(listener);
    return work.result;
  };
}
