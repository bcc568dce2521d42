// The files that go to students. They are kept in memory until they have been checked for secrets.
#pragma once

#include "hosts/linux/play/grader.hpp"
#include "update/refresh.hpp"

namespace nqlab {

struct Shipment {
    // By their paths in a starter repository. The tool's source is under .nqlab/, not yet packed.
    Bundle files;
    std::vector<std::string> unknown;  // included, and not files of nqlab's own
    std::vector<std::string> leftOut;  // not included
};

// Collects the files that students may have, and calls adaptPagesToLab() and requireNoSolution().
Shipment studentCopy();

// Fills in README.md, points each exercise at the next, and turns each dead link into plain text.
// The course's own words go under the title of README.md, and of the first exercise, where the site
// starts.
void adaptPagesToLab(Bundle& files, const Lab& lab);

// Throws a GraderError that names the file, if one answers any exercise, even one that is switched
// off.
void requireNoSolution(const Bundle& files, const Grader& grader);

// Replaces the files under .nqlab/ with one archive of them, and adds another of the built tool.
// With CaseSet::withHidden that has the hidden cases. Tells the instructor if students on x86-64
// Linux may have to build the tool themselves.
void packTool(Bundle& files, const Lab& lab, CaseSet cases);

// Adds a file, or a folder's files, under the name `as`. Hidden files and links within a folder
// are left out.
void addToBundle(Bundle& bundle, const fs::path& from, const fs::path& as);

// The bundle as an archive, whose kind follows from `name`. The same files always give the same
// bytes.
std::string archiveOf(const Bundle& bundle, const std::string& name);

// Throws a UsageError unless the folder is missing or empty.
void requireFreeFolder(const fs::path& folder);

void writeFolder(const Bundle& bundle, const fs::path& folder);

}  // namespace nqlab
