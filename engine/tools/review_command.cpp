// review: judges every move of recorded games, as a table or as comments in the record.
#include <iostream>
#include <memory>

#include "records/fields.h"
#include "records/writer.h"
#include "review/review.h"
#include "tools/progress_line.h"
#include "tools/record_input.h"
#include "tools/text.h"

namespace flipfive::tools {

namespace {

using records::Record;

std::string accuracy_text(const Review& review) {
  std::string text;
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const auto accuracy = review.accuracy(side);
    if (!accuracy) continue;
    text += (text.empty() ? "accuracy: " : ", ") + std::string(side_name(side)) + " " +
            fixed(*accuracy, 0) + "%";
  }
  return text;
}

std::string best_name(const Record& record, const MoveReview& move) {
  return record.variant.point_name(move.best.line.moves.front());
}

void print_table(const Record& record, const Review& review) {
  const auto name = [](const std::string& text) { return text.empty() ? "?" : text; };
  std::cout << "# game " << record.number << ", " << record.variant.name() << ": "
            << name(record.details.black) << " (black) against " << name(record.details.white)
            << " (white)\n# move\tside\tplayed\tverdict\tloss\tscore\tbest\n";
  for (const MoveReview& move : review.moves) {
    std::cout << move.ply + 1 << '\t' << side_name(move.side) << '\t'
              << record.variant.point_name(move.played.moves.front()) << '\t'
              << verdict_name(move.judgement.verdict) << '\t' << fixed(move.judgement.loss, 1)
              << '\t' << score_text(move.played.score) << '\t' << best_name(record, move) << '\n';
  }
  if (!review.moves.empty()) std::cout << "# " << accuracy_text(review) << '\n';
}

void annotate(Record& record, const Review& review) {
  records::append_comment(record.nodes.front().comment, accuracy_text(review));
  for (const MoveReview& move : review.moves) {
    if (move.judgement.verdict <= Verdict::kGood) continue;
    records::append_comment(record.nodes[move.ply + 1].comment,
                            std::string(verdict_name(move.judgement.verdict)) + ", " +
                                score_text(move.played.score) + "; best was " +
                                best_name(record, move) + ", " + score_text(move.best.line.score));
  }
}

class ReviewCommand {
 public:
  void add_to(CLI::App& command) {
    input_.add_to(command);
    command.add_flag("--annotate", annotate_, "Print PGN or SGF with comments instead of a table");
    engine_options_.add_to(command);
  }

  void run() {
    input_.for_each([&](Record record) {
      const Review review = review_of(record);
      if (annotate_) {
        annotate(record, review);
        std::cout << must(records::write(record, records::formats_for(record).front()));
      } else {
        print_table(record, review);
      }
      if (!std::cout.flush()) throw std::runtime_error("the output could not be written");
    });
    input_.fail_if_faulty();
  }

 private:
  Review review_of(const Record& record) {
    if (!engine_ || !engine_->is_loaded(record.variant)) {
      engine_ = engine_options_.load(record.variant);
    }
    Host host;
    ProgressLine progress;
    return must(review_game(*engine_, *record.game(), host, [&](const MoveReview& move) {
      progress.show("game " + std::to_string(record.number) + ": " + std::to_string(move.ply) +
                    " moves to go");
    }));
  }

  RecordInput input_;
  EngineOptions engine_options_;
  bool annotate_ = false;
  std::optional<Engine> engine_;
};

}  // namespace

void add_review_command(CLI::App& app) {
  const auto review = std::make_shared<ReviewCommand>();
  auto* command = app.add_subcommand("review", "Judge every move of recorded games");
  review->add_to(*command);
  command->callback([review] { review->run(); });
}

}  // namespace flipfive::tools
