// A small change to a submission, which the search for a slip tries on a copy.
#pragma once

#include "engine/edits/edit_kind.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {

// A longer function, or line, is not edited: the edits of one take time and memory that grow with
// the square of its length.
constexpr std::size_t mostTokensToEdit = 3'000;

struct Edit {
    EditKind kind = {};
    Place place = {};                  // the line that the student is sent to if the edit works
    std::vector<int> otherLines = {};  // of the same file, where the same slip is repeated
    std::vector<Splice> source = {};
    std::vector<Splice> header = {};
    std::vector<std::string> words = {};  // the names or symbols that its cause mentions
    int penalty = 0;  // how many steps less likely it is, in this code, than its kind usually is
    Fault fault = Fault::typing;  // usually that of its kind

    // Lower is tried first.
    [[nodiscard]] int rank() const;
    [[nodiscard]] bool isAtLeast(Likelihood likelihood) const;
    [[nodiscard]] EditEffect effect() const { return propertiesOf(kind).effect; }
    // What was wrong, in a beginner's words: "a ; is missing."
    [[nodiscard]] std::string cause() const;
};

// An edit of one file. Its place is the line of the token with the index `blamed`.
Edit makeEdit(EditKind kind, const ParsedFile& file, std::size_t blamed,
              std::vector<Splice> splices, std::vector<std::string> words = {});

// The same, for a slip that is repeated. It is blamed on the first of these tokens.
Edit makeRepeatedEdit(EditKind kind, const ParsedFile& file, const std::vector<std::size_t>& blamed,
                      std::vector<Splice> splices);

// A copy of the edit that is `steps` less likely.
Edit demoted(Edit edit, int steps);

// The submission must have its header.
Submission applyEdit(Submission submission, const Edit& edit);

// The lines that an edit changes: "old  =>  new".
std::string describeChange(const Submission& submission, const Edit& edit);

}  // namespace nqlab
