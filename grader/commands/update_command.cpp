#include "commands/commands.hpp"
#include "core/base/text.hpp"
#include "host/system/refresh.hpp"

namespace nqlab {

int updateCommand(const Home& home, const std::string& from) {
    if (from.empty()) throw UsageError("run ./nqlab update in your own repository of the lab");
    print(inert(refreshHandout(home.root, readHandout(from), labNames().ownPaths())));
    return exit_status::done;
}

}  // namespace nqlab
