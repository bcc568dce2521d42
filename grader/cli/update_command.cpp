#include "cli/commands.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"
#include "engine/upload/skeleton.hpp"
#include "update/refresh.hpp"

namespace nqlab {
namespace {

// The files in a copy of the lab that hold a student's work.
std::vector<std::string> filesWithWork(const fs::path& root) {
    std::vector<std::string> paths = filesUnder(root);
    std::erase_if(paths, [&](const std::string& path) {
        return kindOfName(path) != FileKind::source || isIgnored(path) || isInLabsOwnFolder(path) ||
               !holdsWork(decodeText(readFile(root / path)).text);
    });
    return paths;
}

[[noreturn]] void refuseAddress(const std::string& reason) {
    throw UsageError(
        "that is not the lab's template: " + reason +
        ". Nothing was changed.\n"
        "Ask your instructor for the template's address, and run ./nqlab update ADDRESS");
}

}  // namespace

int updateCommand(const std::string& from) {
    const fs::path& root = labPaths().root;
    if (from.empty()) throw UsageError("run ./nqlab update in your own repository of the lab");
    Bundle handout = readHandout(from);
    const std::string source = "student/nqueens.cpp";
    if (fs::equivalent(from, root)) refuseAddress("it is your own folder");
    for (const std::string& path : filesWithWork(from)) {
        // An instructor may hand out a skeleton in which some of the functions are written.
        if (!isAsHandedOut(handout, path))
            refuseAddress(printableLine(path) + " there holds a student's work");
    }
    if (!handout.contains(source)) refuseAddress("it has no " + source);

    std::string remark;
    if (const std::vector<std::string> moved = filesWithWork(root);
        !moved.empty() && !fs::exists(fs::symlink_status(root / source))) {
        handout.erase(source);
        remark = "Your work seems to be in " + printableLine(moved.front()) +
                 ", so the skeleton was not put back.\nMove it to " + source +
                 ", where the lab looks for it.\n";
    }
    print(printableInLog(refreshHandout(root, handout) + remark));
    return exit_status::done;
}

}  // namespace nqlab
