// The seed that chooses the hidden cases and the questions of oral checks. Each course has its own.
#include <fcntl.h>
#include <sys/file.h>

#include <random>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

constexpr std::uint64_t releasedSeed = 20021848;

std::uint64_t makeSeed(const fs::path& file) try {
    // Of two commands that start together, the second takes the seed that the first has made.
    const Descriptor folder(open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    flock(folder.get(), LOCK_EX);
    if (const auto made = loadLab().hiddenSeed; made && made != releasedSeed) return *made;

    // A JSON reader may round a number of more digits.
    std::random_device random;
    const std::uint64_t seed = std::uniform_int_distribution<std::uint64_t>(
        100'000'000'000'000, 999'999'999'999'999)(random);
    writeFile(file, replaceAll(readFile(file), std::to_string(releasedSeed), std::to_string(seed)));
    if (labPaths().installed) fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    tellUser("made this course's own seed, in " + file.string() +
             (labPaths().installed ? ". Copy it to your repository." : ". Commit that file."));
    return seed;
} catch (const GraderError& error) {
    tellUser(std::string(error.what()) + ", so the hidden cases are those that nqlab comes with");
    return releasedSeed;
}

}  // namespace

Lab withCourseSeed(Lab lab) {
    if (!fs::exists(labPaths().lab / "reference")) return lab;
    const fs::path file = labPaths().lab / "reference/hidden.json";
    std::error_code forbidden;
    const bool hasFile = fs::exists(file, forbidden) || forbidden;
    if (const std::string given = environmentValue("NQLAB_HIDDEN_SEED"); !given.empty()) {
        if (!isDigits(given)) throw UsageError("NQLAB_HIDDEN_SEED must be a whole number");
        hideFromOtherProcesses();
        lab.hiddenSeed = std::stoull(given);
    } else if (hasFile && lab.hiddenSeed.value_or(releasedSeed) == releasedSeed) {
        // Only once, or `verify` would repeat a warning about a read-only file for each case.
        static const std::uint64_t made = makeSeed(file);
        lab.hiddenSeed = made;
    }
    return lab;
}

}  // namespace nqlab
