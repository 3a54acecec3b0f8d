exports.logEvent = async () => {};
exports.logQueryEvent = async () => {};
