#include <gtest/gtest.h>

#include "course/store/work_hash.hpp"
#include "engine/base/sha256.hpp"

namespace nqlab {
namespace {

WorkHash hashOfRefused(const std::map<std::string, std::string>& texts, const Refusal& refusal) {
    FileTree files;
    for (const auto& [name, text] : texts) files.push_back(fileInMemory(name, text));
    GradedWork received;
    received.report.refuse(refusal);
    return workOf(files, received);
}

TEST(WorkHash, DependsOnlyOnTheCode) {
    const std::string one = "bool NQueens::solve() { return true; }";
    const std::string other = "bool NQueens::solve() { return false; }";
    const std::string hash =
        hashOfRefused({{"a.cpp", one}, {"b.cpp", other}}, {Status::rejected, "Two."}).hash;
    EXPECT_EQ(hashOfRefused({{"c.cpp", other}, {"d.cpp", one}, {"notes.txt", "Hi"}},
                            {Status::rejected, "Reworded."})
                  .hash,
              hash);
    EXPECT_NE(
        hashOfRefused({{"a.cpp", one}, {"b.cpp", other + "//"}}, {Status::rejected, "Two."}).hash,
        hash);
    EXPECT_EQ(hashOfRefused({{"a.pdf", ""}}, {Status::noSubmission, "Found: a.pdf."}).hash,
              hashOfRefused({}, {Status::noSubmission, "Empty."}).hash);
}

TEST(WorkHash, KnowsWhatEarlierReleasesCalledARefusal) {
    const std::string before = sha256("no-submission\nFound: a.rtf.");
    EXPECT_TRUE(
        hashOfRefused({}, {Status::noSubmission, "Found: a.rtf. That is rich text."}).is(before));
    EXPECT_FALSE(hashOfRefused({}, {Status::noSubmission, "Found: b.rtf."}).is(before));
}

}  // namespace
}  // namespace nqlab
