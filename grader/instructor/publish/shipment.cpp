#include "instructor/publish/shipment.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "core/base/text.hpp"
#include "core/source/names.hpp"
#include "host/system/lab_paths.hpp"

namespace nqlab {
namespace {

class ShipmentSorter {
public:
    ShipmentSorter(fs::path labRoot, const Lab& lab) : root(std::move(labRoot)) {
        for (const std::string& line : splitLines(readFile(root / "cmake/own_files.txt")))
            ownFiles.emplace(trim(line));
        for (const Exercise& exercise : lab.switchedOff)
            rules.push_back({"off", "exercises/" + exercise.id});
        for (const std::string& line : splitLines(readFile(root / "cmake/shipped.txt"))) {
            const std::size_t gap = line.find(' ');
            if (line.starts_with("#") || gap == std::string::npos) continue;
            rules.push_back({line.substr(0, gap), std::string(trim(line.substr(gap)))});
        }
    }

    void sortFolder(const std::string& folder, Shipment& shipment) const {
        for (const fs::path& entry : listFolder(root / folder)) {
            const std::string path = folder + entry.filename().string();
            const std::string shown = fs::is_directory(entry) ? path + "/" : path;
            const std::string goesTo = destinationOf(path);
            if (isOneOf(goesTo, {"instructor", "project", "output"})) continue;
            if (goesTo == "off") {
                shipment.leftOut.push_back(shown + " (switched off)");
            } else if (fs::is_symlink(entry)) {
                shipment.leftOut.push_back(path + " (a link)");
            } else if (goesTo == "secret" || (goesTo.empty() && !isWanted(shown))) {
                shipment.leftOut.push_back(shown);
            } else if (fs::is_directory(entry)) {
                sortFolder(shown, shipment);
            } else {
                ship(path, goesTo, shipment);
            }
        }
    }

private:
    struct Rule {
        std::string goesTo;
        std::string pattern;
    };

    [[nodiscard]] std::string destinationOf(const std::string& path) const {
        for (const Rule& rule : rules) {
            if (fnmatch(rule.pattern.c_str(), path.c_str(), 0) == 0) return rule.goesTo;
        }
        return "";
    }

    // Whatever lies among the lab's code may be needed by it. Elsewhere, only known files go.
    [[nodiscard]] bool isWanted(const std::string& path) const {
        const bool amongCode =
            isOneOf(split(path, '/').front(), {"cmake", "exercises", "grader", "student"});
        return (amongCode && !isIgnored(path)) ||
               (path.ends_with("/") &&
                std::any_of(rules.begin(), rules.end(),
                            [&](const Rule& rule) { return rule.pattern.starts_with(path); }));
    }

    void ship(const std::string& path, std::string goesTo, Shipment& shipment) const {
        if (!ownFiles.contains(path)) shipment.unknown.push_back(path);
        if (goesTo.empty()) {
            const bool isCode =
                kindOfName(path) == FileKind::source || kindOfName(path) == FileKind::header;
            const bool toRead =
                path.starts_with("student/") || (path.starts_with("exercises/") && !isCode);
            goesTo = toRead ? "student" : "machinery";
        }
        const std::string content = readFile(root / path);
        if (goesTo != "machinery") shipment.files[path] = content;
        if (goesTo != "student")
            shipment.files[std::string(internalsFolder) + "/" + path] = content;
    }

    fs::path root;
    std::vector<Rule> rules;
    std::set<std::string> ownFiles;
};

}  // namespace

Shipment gatherShipment(const fs::path& root, const Lab& lab) {
    Shipment shipment;
    ShipmentSorter(root, lab).sortFolder("", shipment);
    return shipment;
}

}  // namespace nqlab
