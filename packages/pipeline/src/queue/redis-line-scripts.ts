import { EVEN_WHEN_FULL } from "./redis-script.ts";

/*
 * One lane's jobs, in keys of our own below KEYS[1]. A job is named "TENANT OWNER HOST ID".
 *
 *   jobs:OWNER   hash   each of the owner's jobs, with its payload: "TURN_PART DATA"
 *   line PATH    lists  tenants, a tenant's owners, an owner's hosts, a host's jobs: first is next
 *   used         hash   how much of its turn a line has used. What goes over counts against its next
 *   ready        zset   the jobs in those lines, by when they entered
 *   delayed      zset   by when they are due
 *   held         hash   the job that each of BullMQ's turns took
 *   leased       zset   the jobs that run, by when they fall back unless their worker renews them
 *   reruns, failures    hashes by job
 */
const COMMON = `
local function key(name) return KEYS[1] .. ':' .. name end
local function jobsOf(job) return key('jobs:' .. string.match(job, '^%S+ (%S+)')) end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function enter(job, delay)
  if delay > 0 then return redis.call('ZADD', key('delayed'), now + delay, job) end
  redis.call('ZADD', key('ready'), now, job)
  local tenant, owner, host = string.match(job, '^(%S+) (%S+) (%S+)')
  local ofTenant = key('line ' .. tenant)
  local ofOwner = ofTenant .. ' ' .. owner
  return redis.call('RPUSH', ofOwner .. ' ' .. host, job) == 1
    and redis.call('RPUSH', ofOwner, host) == 1
    and redis.call('RPUSH', ofTenant, owner) == 1
    and redis.call('RPUSH', key('line'), tenant)
end

local function isWaiting(job)
  return redis.call('ZSCORE', key('ready'), job) or redis.call('ZSCORE', key('delayed'), job)
end

local function chargeTurn(line, name, job)
  local below = line .. ' ' .. name
  local part = string.match(redis.call('HGET', jobsOf(job), job), '^%S+')
  local used = (redis.call('HGET', key('used'), below) or 0) + part
  local hasMore = redis.call('EXISTS', below) == 1
  if hasMore then redis.call('HSET', key('used'), below, used % 1) else redis.call('HDEL', key('used'), below) end
  if hasMore and used < 1 then return end
  redis.call('LREM', line, 1, name)
  if hasMore then redis.call('RPUSH', line, name) end
end

local function nextJob(line, depth, busyHosts, isTaking)
  if depth == 3 then return isTaking and redis.call('LPOP', line) or not isTaking end
  for index = 0, redis.call('LLEN', line) - 1 do
    local name = redis.call('LINDEX', line, index)
    local below = line .. ' ' .. name
    local job = not (depth == 2 and busyHosts[name]) and nextJob(below, depth + 1, busyHosts, isTaking)
    if job and isTaking then chargeTurn(line, name, job) end
    if job then return job end
  end
end`;

/** ARGV: for each job its name, payload, delay, and 1 to rerun it. Gives the number that are ready. */
export const ADD = `${COMMON}
${EVEN_WHEN_FULL}
for at = 1, #ARGV, 4 do
  local job, payload, delay = ARGV[at], ARGV[at + 1], ARGV[at + 2]
  if redis.call('HSETNX', jobsOf(job), job, payload) == 1 then
    enter(job, tonumber(delay))
  elseif ARGV[at + 3] == '1' and not isWaiting(job) then
    redis.call('HSET', key('reruns'), job, delay .. ' ' .. payload)
  end
end
return redis.call('ZCARD', key('ready'))`;

/** ARGV: the turn or nothing, the busy hosts, the lease. A turn that comes again gets the same job. */
export const TAKE = `${COMMON}
${EVEN_WHEN_FULL}
local turn = ARGV[1]
local job = redis.call('HGET', key('held'), turn)
if job and (isWaiting(job) or redis.call('HEXISTS', jobsOf(job), job) == 0) then
  redis.call('HDEL', key('held'), turn)
  job = false
end
if not job then
  job = nextJob(key('line'), 0, cjson.decode(ARGV[2]), true)
  if not job then return false end
  redis.call('ZREM', key('ready'), job)
  if turn ~= '' then redis.call('HSET', key('held'), turn, job) end
end
redis.call('ZADD', key('leased'), now + ARGV[3], job)
return { job, redis.call('HGET', jobsOf(job), job), redis.call('HGET', key('failures'), job) }`;

/** ARGV: the turn or nothing, the job, the delay if it failed. Gives 1 if the turn held it. */
export const FINISH = `${COMMON}
local turn, job, retryDelay = ARGV[1], ARGV[2], tonumber(ARGV[3])
local isHolder = turn == '' or redis.call('HGET', key('held'), turn) == job
${EVEN_WHEN_FULL}
if isHolder then redis.call('HDEL', key('held'), turn) end
if isHolder and redis.call('ZREM', key('leased'), job) == 1 then
  local rerun = redis.call('HGET', key('reruns'), job)
  redis.call('HDEL', key('reruns'), job)
  if retryDelay then
    redis.call('HINCRBY', key('failures'), job, 1)
    enter(job, retryDelay)
  else
    redis.call('HDEL', key('failures'), job)
    if rerun then
      local delay, payload = string.match(rerun, '^(%d+) (.*)$')
      redis.call('HSET', jobsOf(job), job, payload)
      enter(job, tonumber(delay))
    else
      redis.call('HDEL', jobsOf(job), job)
    end
  end
end
return isHolder and 1 or 0`;

/**
 * ARGV: the busy hosts, the lease, then the leased jobs to renew. Puts what is due into line.
 * Gives the number that are ready, or 0 if all are for busy hosts, and 1 if Redis is full.
 */
export const TEND = `${COMMON}
local function due(name) return redis.call('ZRANGEBYSCORE', key(name), '-inf', now, 'LIMIT', 0, 1000) end
local isIdle = redis.call('EXISTS', key('ready'), key('leased')) == 0 and #due('delayed') == 0
if isIdle then return { 0, 0 } end
local isFull = redis.pcall('SET', key('probe'), 1, 'PX', 1).err ~= nil
${EVEN_WHEN_FULL}
for at = 3, #ARGV do redis.call('ZADD', key('leased'), 'XX', now + ARGV[2], ARGV[at]) end
if #due('leased') > 0 then
  local held = redis.call('HGETALL', key('held'))
  for at = 1, #held, 2 do
    if tonumber(redis.call('ZSCORE', key('leased'), held[at + 1]) or 0) <= now then redis.call('HDEL', key('held'), held[at]) end
  end
end
for _, name in ipairs({ 'delayed', 'leased' }) do
  for _, job in ipairs(due(name)) do
    redis.call('ZREM', key(name), job)
    enter(job, 0)
  end
end
local canTake = nextJob(key('line'), 0, cjson.decode(ARGV[1]), false)
return { canTake and redis.call('ZCARD', key('ready')) or 0, isFull and 1 or 0 }`;

/** ARGV: the tenant, the owner. It only removes, which a full Redis allows. */
export const DROP = `${COMMON}
local tenant, owner = ARGV[1], ARGV[2]
for _, job in ipairs(redis.call('HKEYS', key('jobs:' .. owner))) do
  for _, name in ipairs({ 'ready', 'delayed', 'leased' }) do redis.call('ZREM', key(name), job) end
  for _, name in ipairs({ 'reruns', 'failures' }) do redis.call('HDEL', key(name), job) end
end
local ofTenant = key('line ' .. tenant)
local ofOwner = ofTenant .. ' ' .. owner
local function remove(line, name)
  redis.call('DEL', line .. ' ' .. name)
  redis.call('HDEL', key('used'), line .. ' ' .. name)
  redis.call('LREM', line, 1, name)
end
for _, host in ipairs(redis.call('LRANGE', ofOwner, 0, -1)) do remove(ofOwner, host) end
remove(ofTenant, owner)
if redis.call('EXISTS', ofTenant) == 0 then remove(key('line'), tenant) end
redis.call('DEL', key('jobs:' .. owner))`;

/** Gives the jobs that wait, those that run, and the age of the oldest ready one in milliseconds. */
export const STATS = `${COMMON}
local function count(command, name) return redis.call(command, key(name)) end
local oldest = redis.call('ZRANGE', key('ready'), 0, 0, 'WITHSCORES')[2] or now
local running = count('ZCARD', 'leased')
return { count('ZCARD', 'ready') + count('ZCARD', 'delayed'), running, now - oldest }`;
