#include "course/sheets/returns.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/upload/names.hpp"

namespace nqlab {
namespace {

// The one that held the graded source; or else any that can carry feedback.
const HandIn* carrierOf(const std::vector<HandIn>& handIns, const std::string& sourcePath) {
    const HandIn* carrier = nullptr;
    for (const HandIn& each : handIns) {
        const bool wasGraded =
            (sourcePath + "/").starts_with(each.fileName + "/") && !sourcePath.empty();
        const bool holdsCode =
            kindOfName(each.fileName) == FileKind::source || isArchiveName(each.fileName);
        if (wasGraded || (carrier == nullptr && holdsCode)) carrier = &each;
    }
    return carrier;
}

// Both platforms go by the numbers in a name. Moodle reads no file of a zip in which one name is
// not UTF-8.
std::string validName(const std::string& name) {
    return isUtf8(name) ? name : replaceAll(asciiOnly(name), "?", "-");
}

// Moodle reads the folder, or the start of a flat name, as it wrote it.
std::string moodleName(const HandIn& handIn) {
    if (handIn.fileName.empty()) return handIn.entry + "/feedback.html";
    return handIn.entry.substr(0, handIn.entry.size() - handIn.fileName.size()) + "feedback.html";
}

// Nothing in the name of a Canvas upload says for certain that it is a group's.
bool mayReachPartners(const SentWork& work, const Team& team) {
    return work.isGroups || work.upload->sharesFile ||
           (work.upload->platform == Platform::canvas && !work.bearsOwnName &&
            team.members.size() > 1);
}

// A shared file tells of someone who is marked on that very work, and is not excused.
const Grade* gradeToTell(const Delivery& delivery) {
    if (!delivery.isShared) return delivery.readers.front();
    const auto found = std::ranges::find_if(delivery.readers, [&](const Grade* grade) {
        return grade->result.work == delivery.work && !grade->student->needsNoMark();
    });
    return found == delivery.readers.end() ? nullptr : *found;
}

std::string obstacleTo(const Delivery& delivery, const std::vector<const Grade*>& members) {
    const Grade* grade = delivery.grade;
    if (grade == nullptr) return "nobody in their group is marked on the upload that it shares";
    if (grade->student->isInDoubt()) return "it is not certain whose work this is";
    if (!grade->hasScore()) return "their work is not graded yet";
    if (delivery.work->upload->isDefaultGroup())
        return "Moodle cannot deliver to its default group";
    if (!delivery.isShared) return "";
    if (grade->team->name.empty() && !grade->overrides.empty())
        return "their group shares one file, and only they have corrections; give --groups";
    const auto differs = [&](const Grade* other) {
        return other->changesByHand() != grade->changesByHand();
    };
    return std::ranges::any_of(members, differs)
               ? "their group shares one file, but not the same corrections"
               : "";
}

Delivery deliveryOf(const SentWork& work, const std::vector<const Grade*>& readers,
                    const std::vector<const Grade*>& members) {
    const Upload& upload = *work.upload;
    Delivery delivery{&work, readers, mayReachPartners(work, *members.front()->team)};
    delivery.grade = gradeToTell(delivery);
    delivery.obstacle = obstacleTo(delivery, members);
    if (delivery.obstacle.empty() && upload.platform == Platform::canvas) {
        delivery.carrier = carrierOf(upload.handIns, delivery.grade->result.sourcePath);
        if (delivery.carrier == nullptr)
            delivery.obstacle = "Canvas would call it " + upload.handIns.front().fileName;
    }
    if (!delivery.obstacle.empty())
        return {&work, readers, delivery.isShared, nullptr, delivery.obstacle};
    delivery.name = validName(delivery.carrier != nullptr ? delivery.carrier->entry
                                                          : moodleName(upload.handIns.front()));
    return delivery;
}

}  // namespace

std::vector<Delivery> deliveriesFor(const Team& team, const std::vector<const Grade*>& grades) {
    std::vector<Delivery> deliveries;
    const auto add = [&](const SentWork& work, const std::vector<const Grade*>& readers) {
        if (work.upload->platform != Platform::none)
            deliveries.push_back(deliveryOf(work, readers, grades));
    };
    for (const SentWork& work : team.sent) add(work, grades);
    for (const Grade* grade : grades) {
        for (const SentWork& work : grade->student->sent)
            add(work, work.isGroups ? grades : std::vector{grade});
    }
    return deliveries;
}

}  // namespace nqlab
