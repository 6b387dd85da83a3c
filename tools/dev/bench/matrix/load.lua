-- For wrk: posts each line of BODIES in turn, and ends with the fields of `Round` in load.py.
local requests, sent, pause = {}, 0, tonumber(os.getenv("PAUSE_MS"))

function init()
  for body in io.lines(os.getenv("BODIES")) do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

if pause > 0 then
  function delay() return pause end
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do errors = errors + count end
  local median, high = latency:percentile(50) / 1e3, latency:percentile(99) / 1e3
  print(string.format("[%d, %f, %f, %f, %d]", summary.requests, summary.duration / 1e6, median, high, errors))
end
