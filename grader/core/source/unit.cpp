#include "core/source/unit.hpp"

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/diagnostics.hpp"

namespace nqlab {

std::vector<TextFile> unitFiles(const Submission& submission,
                                const std::vector<std::string>& calls) {
    std::vector<TextFile> files = {{"calls.inc", ""},
                                   {"companions.inc", ""},
                                   {labNames().source, submission.source},
                                   {labNames().header, submission.header.value()}};
    for (const std::string& call : calls) files[0].bytes += "NQLAB_CALL(" + call + ")\n";
    for (const ExtraFile& file : submission.extraFiles) {
        files.push_back({std::string(extraFilesFolder) + "/" + file.name, file.text});
        if (file.isCompanion) files[1].bytes += "#include \"" + files.back().path + "\"\n";
    }
    return files;
}

bool dropUndefined(std::vector<std::string>& calls, const std::string& linkerOutput) {
    const std::string missing = join(missingNames(linkerOutput), " ");
    return std::erase_if(calls, [&](const std::string& call) {
               return contains(missing, "::" + call + "(");
           }) > 0;
}

}  // namespace nqlab
