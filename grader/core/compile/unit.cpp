#include "core/compile/unit.hpp"

#include "core/model/puzzle.hpp"

namespace nqlab {

std::vector<TextFile> unitFiles(const Submission& submission,
                                const std::vector<std::string>& calls) {
    std::vector<TextFile> files = {{labNames().source, submission.source},
                                   {labNames().header, submission.header.value()}};
    std::string companions;
    for (const ExtraFile& file : submission.extraFiles) {
        const std::string path = std::string(extraFilesFolder) + "/" + file.name;
        files.push_back({path, file.text});
        if (file.isCompanion) companions += "#include \"" + path + "\"\n";
    }
    std::string callList;
    for (const std::string& call : calls) callList += "NQLAB_CALL(" + call + ")\n";
    files.push_back({"companions.inc", companions});
    files.push_back({"calls.inc", callList});
    return files;
}

}  // namespace nqlab
