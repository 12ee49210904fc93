#include "base/options.h"

#include <gtest/gtest.h>

namespace hexmap::test {
namespace {

enum class Fruit : std::uint8_t { kApple, kPear };
constexpr OptionKey<bool> kRipeOption{"ripe"};
constexpr OptionKey<int> kCountOption{"count"};
constexpr OptionKey<Fruit> kFruitOption{"fruit"};
constexpr OptionKey<std::vector<Fruit>> kBasketOption{"basket"};
constexpr OptionKey<IntPair> kCrateOption{"crate"};
constexpr OptionKey<std::string> kGrowerOption{"grower"};

template <class Key>
concept ReadsOption = requires(Options options, Key key) { options[key]; };
template <class Key, class Value>
concept SetsOption = requires(Options options, Key key, Value value) { options.set(key, value); };

static_assert(ReadsOption<OptionKey<int>> && !ReadsOption<const char*> && !ReadsOption<OptionId>);
static_assert(SetsOption<OptionKey<Fruit>, Fruit> && !SetsOption<OptionKey<Fruit>, int> &&
              !SetsOption<const char*, int>);

Options fruitOptions() {
  const std::vector<OptionChoice> fruits{{"apple"}, {"pear"}};
  return OptionDeclarations{{.id = kRipeOption},
                            {.id = kCountOption, .initial = "2", .range = {1, 9}},
                            {.id = kFruitOption, .alternatives = fruits},
                            {.id = kBasketOption, .initial = "pear", .alternatives = fruits},
                            {.id = kCrateOption, .range = {1, 99}, .unit = "WxH"},
                            {.id = kGrowerOption}};
}

TEST(Options, ValuesSetByKeyComeBackThroughTheirText) {
  Options options = fruitOptions();
  options.set(kRipeOption, true);
  options.set(kCountOption, 50);
  options.set(kFruitOption, Fruit::kPear);
  options.set(kCrateOption, {3, 4});
  ASSERT_TRUE(options.parse(kGrowerOption, "Zoë"));
  Options copy = fruitOptions();
  for (const Option& row : options.rows()) ASSERT_TRUE(copy.parse(row.id, options.text(row.id)));
  EXPECT_TRUE(copy == options);
  EXPECT_TRUE(copy[kRipeOption]);
  EXPECT_EQ(copy[kCountOption], 9);
  EXPECT_EQ(copy[kFruitOption], Fruit::kPear);
  EXPECT_EQ(copy[kCrateOption], IntPair(3, 4));
  EXPECT_EQ(copy[kGrowerOption], "Zoë");
  EXPECT_TRUE(copy.holds({kBasketOption, Fruit::kPear}) && !copy.has(kBasketOption, Fruit::kApple));
}

TEST(Options, AnAutomaticChoiceMeetsNoCondition) {
  EXPECT_FALSE(fruitOptions().holds({kFruitOption, {Fruit::kApple}}));
}

TEST(Options, AnUnknownIdFromAUserFailsWithAMessage) {
  EXPECT_EQ(fruitOptions().parse("cuont", "3").error(), "there is no option \"cuont\"");
  EXPECT_EQ(optionsFromFlags(fruitOptions().rows(), {{"cuont", "3"}}).error(), "there is no option --cuont");
}

}  // namespace
}  // namespace hexmap::test
