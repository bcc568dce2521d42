#include "course/sheets/returns.hpp"

#include "engine/base/text.hpp"
#include "engine/upload/names.hpp"

namespace nqlab {
namespace {

// The one that held the graded source; or else any that can carry feedback.
const HandIn* carrierOf(const Upload& upload, const Grade& grade) {
    const std::string path = grade.submission ? grade.submission->sourcePath : "";
    const HandIn* carrier = nullptr;
    for (const HandIn& each : upload.handIns) {
        const bool wasGraded = (path + "/").starts_with(each.fileName + "/") && !path.empty();
        const bool holdsCode =
            kindOfName(each.fileName) == FileKind::source || isArchiveName(each.fileName);
        if (wasGraded || (carrier == nullptr && holdsCode)) carrier = &each;
    }
    return carrier;
}

// Moodle reads the folder, or the start of a flat name, as it wrote it.
std::string moodleName(const HandIn& handIn) {
    return handIn.start() + (handIn.fileName.empty() ? "/" : "") + "feedback.html";
}

std::string obstacleTo(const Delivery& delivery, const Upload& upload, const GradeList& members) {
    const Grade* grade = delivery.grade;
    if (grade == nullptr) return "nobody in their group is marked on the upload that it shares";
    if (grade->student->isInDoubt()) return "it is not certain whose work this is";
    if (!grade->report.hasScore()) return "their work is not graded yet";
    if (upload.isDefaultGroup()) return "Moodle cannot deliver to its default group";
    if (delivery.isShared) {
        if (grade->team->name.empty() && !grade->overrides.empty())
            return "their group shares one file, and only they have corrections; give --groups";
        for (const Grade* other : members) {
            if (other->changesByHand != grade->changesByHand)
                return "their group shares one file, but not the same corrections";
        }
    }
    if (upload.platform == Platform::canvas && delivery.carrier == nullptr)
        return "Canvas would call it " + upload.handIns.front().fileName;
    return "";
}

Delivery deliveryOf(const SentWork& work, const GradeList& readers, const GradeList& members) {
    const Upload& upload = *work.upload;
    const bool isCanvas = upload.platform == Platform::canvas;
    // Nothing in the name of a Canvas upload says for certain that it is a group's.
    Delivery delivery{readers, work.isGroups || upload.sharesFile ||
                                   (isCanvas && !work.bearsOwnName && members.size() > 1)};
    for (const Grade* reader : readers) {
        // A shared file tells of someone who is marked on that very work, and is not excused.
        if (delivery.isShared && (reader->work != &work || reader->student->needsNoMark()))
            continue;
        delivery.grade = reader;
        if (isCanvas) delivery.carrier = carrierOf(upload, *reader);
        break;
    }
    delivery.obstacle = obstacleTo(delivery, upload, members);
    const std::string name =
        delivery.carrier != nullptr ? delivery.carrier->entry : moodleName(upload.handIns.front());
    // Both platforms go by the numbers in a name. Moodle reads no file of a zip in which one name
    // is not UTF-8.
    delivery.name = isUtf8(name) ? name : replaceAll(asciiOnly(name), "?", "-");
    return delivery;
}

}  // namespace

std::vector<Delivery> deliveriesFor(const Team& team, const GradeList& members) {
    std::vector<Delivery> deliveries;
    const auto add = [&](const SentWork& work, const GradeList& readers) {
        if (work.upload->platform != Platform::none)
            deliveries.push_back(deliveryOf(work, readers, members));
    };
    for (const SentWork& work : team.sent) add(work, members);
    for (const Grade* grade : members) {
        for (const SentWork& work : grade->student->sent)
            add(work, work.isGroups ? members : GradeList{grade});
    }
    return deliveries;
}

}  // namespace nqlab
