import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type ErrorReporter, localNotices, type Notice } from "./job-queue.ts";
import { createRedisClient } from "./redis-client.ts";
import type { RedisLink } from "./redis-link.ts";

/** Carries notices to other processes. This process hears its own directly, even in an outage. */
export function connectRedisNotices(
  url: string,
  channel: string,
  link: RedisLink,
  onError: ErrorReporter,
) {
  const local = localNotices();
  const sender = randomUUID();
  const report = (error: unknown) => onError(error, "notices");
  const subscriber = createRedisClient(url, "consumer");
  const subscribed = subscriber.subscribe(channel);
  const subscribe = () => subscriber.subscribe(channel).catch(report);

  subscriber.on("error", report);
  // ioredis renews only a subscription that once succeeded.
  subscriber.on("ready", subscribe);
  subscriber.on("message", (_channel: string, message: string) => {
    try {
      const { from, owner, kind } = JSON.parse(message);
      if (from !== sender) local.publish({ owner, kind });
    } catch (error) {
      report(error);
    }
  });

  return {
    /** Settles when the first attempt to subscribe has ended. */
    firstAttempt: Promise.race([subscribed, once(subscriber, "error")]).catch(() => {}),
    subscribe: local.subscribe,
    publish(notice: Notice) {
      local.publish(notice);
      if (!link.isUp) return;
      link.client.publish(channel, JSON.stringify({ from: sender, ...notice })).catch(report);
    },
    close() {
      subscriber.off("ready", subscribe);
      subscriber.disconnect();
    },
  };
}
