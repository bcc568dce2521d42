#include "course/people/platform_words.hpp"

#include <algorithm>

#include "course/people/names.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

NameWords vocabulary(std::string_view phrases) {
    NameWords keys;
    for (const std::string& phrase : split(phrases, ',')) keys.push_back(nameKey(phrase));
    return keys;
}

bool isAmong(const std::string& key, const NameWords& keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

bool startsWithOneOf(std::string_view text, const NameWords& keys) {
    const std::string key = nameKey(text);
    return std::ranges::any_of(keys,
                               [&](const std::string& word) { return key.starts_with(word); });
}

const NameWords& groupWords() {
    static const NameWords words = vocabulary(
        "group,groups,team,pair,grupo,equipo,groupe,équipe,gruppe,gruppo,groep,grup,grupp,grupa,"
        "skupina,ryhmä,csoport,nhóm,группа,группы,група,ομάδα,群組,小组,グループ,그룹");
    return words;
}

}  // namespace

bool meansParticipant(std::string_view text) {
    static const NameWords words = vocabulary(
        "participant,participante,partecipante,teilnehmer/in,teilnehmer,deelnemer,partaidea,"
        "deltagare,deltaker,deltager,osallistuja,uczestnik,účastník,résztvevő,katılımcı,участник,"
        "учасник,参加者,参与者,參與者,참여자");
    return isAmong(nameKey(text), words);
}

bool meansStatus(std::string_view text) {
    static const NameWords words = vocabulary(
        "status,estado,estatus,estat,statut,état,stato,stav,stan,tila,állapot,durum,egoera,"
        "trạng thái,статус,состояние,κατάσταση,الحالة,状态,狀態,ステータス,상태");
    return isAmong(nameKey(text), words);
}

bool meansGroup(std::string_view text) {
    return isAmong(nameKey(text), groupWords());
}

bool looksLikeGroupName(std::string_view name) {
    const NameWords words = wordsOfName(name);
    std::string stem = join(words, "");
    const std::size_t length = stem.size();
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    return std::any_of(groupWords().begin(), groupWords().end(), [&](const std::string& word) {
        return isAmong(word, words) || (stem.size() < length && stem.ends_with(word)) ||
               (stem.starts_with(word) && characterCount(stem) == characterCount(word) + 1);
    });
}

bool isStaffRole(std::string_view role) {
    static const NameWords staff = vocabulary(
        "teacher,instructor,lecturer,professor,ta,hta,assistant,tutor,grader,marker,staff,designer,"
        "builder,observer,manager,owner,admin,administrator");
    const std::string key = nameKey(role);
    if (contains(key, "student") || contains(key, "learner")) return false;
    // Canvas's reports write a role as TaEnrollment.
    return std::ranges::any_of(wordsOfName(role), [](const std::string& word) {
        return isAmong(replaceAll(word, "enrollment", ""), staff);
    });
}

bool isReopenedStatus(std::string_view status) {
    static const NameWords words = vocabulary(
        "reopened,reabierto,reaberto,réouvert,rouvert,riaperta,erneut geöffnet,heropend");
    return startsWithOneOf(status, words);
}

bool isDraftStatus(std::string_view status) {
    static const NameWords words = vocabulary(
        "draft,borrador,rascunho,esborrany,brouillon,bozza,entwurf,kladwerk,concept,utkast,kladde,"
        "luonnos,wersja robocza,piszkozat,taslak,черновик,чернетка,مسودة,草稿,下書き");
    return startsWithOneOf(status, words);
}

}  // namespace nqlab
