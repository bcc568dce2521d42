#include "commands/commands.hpp"
#include "core/base/text.hpp"
#include "host/system/refresh.hpp"

namespace nqlab {

int updateCommand(const LabPaths& paths, const std::string& from) {
    if (from.empty()) throw UsageError("run ./nqlab update in your own repository of the lab");
    print(printableInLog(refreshHandout(paths.root, readHandout(from), labNames().studentPaths())));
    return exit_status::done;
}

}  // namespace nqlab
