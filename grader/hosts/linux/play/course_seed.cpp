#include "hosts/linux/play/course_seed.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <random>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/descriptor.hpp"
#include "hosts/linux/system/process.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

constexpr std::uint64_t releasedSeed = 20021848;

fs::path seedFileOf(const LabPaths& paths) {
    return paths.lab / "reference/hidden.json";
}

std::uint64_t makeSeed(const LabPaths& paths) try {
    const fs::path file = seedFileOf(paths);
    // Of two commands that start together, the second takes the seed that the first has made.
    const Descriptor folder(open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    flock(folder.get(), LOCK_EX);
    const std::string text = readFile(file);
    if (const auto made = loadLab(paths).hiddenSeed; made && made != releasedSeed) return *made;

    // A JSON reader may round a number of more digits.
    std::random_device random;
    const std::uint64_t seed = std::uniform_int_distribution<std::uint64_t>(
        100'000'000'000'000, 999'999'999'999'999)(random);
    writeFile(file, replaceAll(text, std::to_string(releasedSeed), std::to_string(seed)));
    if (paths.installed) fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    tellInstructor("made this course's own seed, in " + file.string() +
                   (paths.installed ? ". Copy it to your repository." : ". Commit that file."));
    return seed;
} catch (const GraderError& error) {
    tellInstructor(std::string(error.what()) +
                   ", so the hidden cases are those that nqlab comes with");
    return releasedSeed;
}

}  // namespace

Lab withCourseSeed(const LabPaths& paths, Lab lab) {
    if (!fs::exists(paths.lab / "reference")) return lab;
    std::error_code forbidden;
    const bool hasFile = fs::exists(seedFileOf(paths), forbidden) || forbidden;
    if (const std::string given = environmentValue("NQLAB_HIDDEN_SEED"); !given.empty()) {
        if (!isDigits(given)) throw UsageError("NQLAB_HIDDEN_SEED must be a whole number");
        hideFromOtherProcesses();
        lab.hiddenSeed = std::stoull(given);
    } else if (hasFile && lab.hiddenSeed.value_or(releasedSeed) == releasedSeed) {
        lab.hiddenSeed = makeSeed(paths);
    }
    return lab;
}

}  // namespace nqlab
