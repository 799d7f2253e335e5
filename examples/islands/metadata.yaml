title: Islands
timeLimitMs: 1000
memoryLimitMb: 256
