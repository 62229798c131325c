#include "scorecard/build/exclusions.hpp"

#include <algorithm>
#include <cmath>

#include "scorecard/build/grouping.hpp"
#include "scorecard/words.hpp"

namespace povcast::scorecard {
namespace {

struct NameRule {
  std::string_view reason;
  /// Words between spaces. One that ends in * stands for any word that starts so.
  std::string_view words;
};

constexpr NameRule kNameRules[] = {
    {"Its name suggests an identifier or a part of the survey's design.",
     " id hid hhid uuid key index serial fold cluster psu upm ea stratum strata estrato folio* "
     "nvivi nhoga year año submission* submitter* enumerator interviewer "},
    {"Its name suggests a weight.",
     " weight* wgt wt hhweight popweight fex factor facpob ponder* poids "},
    {"Its name suggests income, spending or poverty, which would give the outcome away.",
     " income* spending expenditure* exp pcexp consumption welfare poverty poor povline quint* "
     "decil* percentile* ingre* gasto* ipcm* pobre* pobno* pobtot pobext linpob* pauvre* revenu* "},
};

constexpr double kLargestCount = 5000;
constexpr double kMostBlankShare = 0.1;
/// The best honest indicators in real surveys explain about a fifth.
constexpr double kMostUncertaintyExplained = 0.6;

bool has_word(std::string_view list, const std::string& word) {
  const auto has = [&](const std::string& entry) { return list.contains(entry); };
  for (size_t length = 1; length <= word.size(); ++length) {
    if (has(" " + word.substr(0, length) + "*")) return true;
  }
  return has(" " + word + " ");
}

bool reveals_status(const Grouping& grouping) {
  const targeting::Tally all = targeting::total_of(grouping.tallies);
  // A flag for a lower line explains little overall, but everyone who has it is poor.
  const auto is_all_poor = [&](const targeting::Tally& answer) {
    return answer.non_poor == 0 && answer.poor >= 100 && all.rate() < 0.4;
  };
  return targeting::uncertainty_coefficient(grouping.tallies) > kMostUncertaintyExplained ||
         std::ranges::any_of(grouping.tallies, is_all_poor);
}

}  // namespace

std::string_view why_unusable(const Indicator& indicator) {
  if (indicator.distinct() < 2) return "It is the same for every household.";
  if (indicator.texts.size() > kMostTextAnswers) return "It has too many different answers.";
  return {};
}

std::string_view why_suspect(const Indicator& indicator, const Survey& survey) {
  for (const std::string& word : words_of(indicator.name)) {
    for (const NameRule& rule : kNameRules) {
      if (has_word(rule.words, word)) return rule.reason;
    }
  }
  const auto households = static_cast<double>(indicator.codes.size());
  const auto blanks = static_cast<double>(std::ranges::count(indicator.codes, Indicator::kBlank));
  if (blanks > kMostBlankShare * households) return "It is blank for over a tenth of households.";
  if (indicator.is_number() && indicator.numbers.back() >= kLargestCount) {
    return "Its large numbers suggest money or an identifier.";
  }
  if (reveals_status(group_answers(indicator, survey, survey.all_rows()))) {
    return "It matches poverty status so closely that it gives the outcome away.";
  }
  return {};
}

}  // namespace povcast::scorecard
