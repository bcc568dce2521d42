#include <cstdio>

#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/signals.hpp"

namespace nqlab {
namespace {

int complain(const std::exception& error, int status) {
    std::fputs(("nqlab: " + printableInLog(error.what()) + "\n").c_str(), stderr);
    return status;
}

}  // namespace

int exitStatusOf(const std::function<int()>& program) try {
    catchInterrupts();
    return program();
} catch (const UsageError& error) {
    return complain(error, exit_status::usageError);
} catch (const std::exception& error) {
    return complain(error, exit_status::graderError);
} catch (const Interrupted&) {
    if (outputIsTerminal()) std::fputs("\n", stdout);
    return 130;
}

}  // namespace nqlab
