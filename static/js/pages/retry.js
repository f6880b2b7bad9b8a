// The answer is still being worked out, so ask again.
setTimeout(() => location.reload(), 2000);
