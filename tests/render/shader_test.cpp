// Mesa accepts shaders that other drivers refuse, so every one goes through Khronos's reference compiler too.

#include <regex>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "render/shader_source.h"
#include "scene/quality.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

/// Each distinct shader of one pass, with the extension by which the validator knows its stage.
std::set<std::pair<std::string, std::string>> shadersOf(RenderPass pass, GlslDialect dialect) {
  std::set<std::string> programs;
  for (const RenderQuality& quality : kQualities) {
    for (const auto& fields : {std::vector<FieldKind>(), {FieldKind::kRegions, FieldKind::kNumber}}) {
      for (unsigned traits = 0; traits < 1U << kSceneTraitCount; ++traits) {
        for (const ShaderFeature feature : featuresOf(pass))
          programs.insert(definesFor(pass, feature, {quality.shadowSamples, fields, traits}));
      }
    }
  }
  // Two programs share a stage if they differ only in names that its text never mentions.
  const ShaderSource bare = shaderSourceOf(pass, "", dialect);
  const auto mentionedIn = [](const std::string& text, std::string_view defines) {
    constexpr std::size_t kNameAt = std::string_view("#define ").size();
    std::string kept;
    for (std::string_view line; !defines.empty(); defines.remove_prefix(line.size())) {
      line = defines.substr(0, defines.find('\n') + 1);
      if (text.contains(line.substr(kNameAt, line.find_first_of(" \n", kNameAt) - kNameAt))) kept += line;
    }
    return kept;
  };
  std::set<std::pair<std::string, std::string>> shaders;
  for (const std::string& defines : programs) {
    shaders.emplace("vert", mentionedIn(bare.vertex, defines));
    shaders.emplace("frag", mentionedIn(bare.fragment, defines));
  }
  return shaders;
}

class ShadersInterop : public testing::TestWithParam<GlslDialect> {};

TEST_P(ShadersInterop, EveryVariantAtEveryQualityPassesTheReferenceCompiler) {
  constexpr std::size_t kAtOnce = 1000;
  std::vector<std::string> command{"glslangValidator"};
  const Scratch folder;
  const auto validate = [&] {
    const Outcome outcome = run(std::exchange(command, {command.front()}));
    EXPECT_EQ(outcome.status, 0) << outcome.out.substr(std::min(outcome.out.find("ERROR"), outcome.out.size()), 300);
  };
  for (std::size_t index = 0; index < kPassCount; ++index) {
    const auto pass = static_cast<RenderPass>(index);
    for (const auto& [stage, defines] : shadersOf(pass, GetParam())) {
      const ShaderSource source = shaderSourceOf(pass, defines, GetParam());
      command.push_back(writeText(folder / fmt::format("{}.{}", command.size(), stage),
                                  stage == "vert" ? source.vertex : source.fragment));
      if (command.size() > kAtOnce) validate();
    }
  }
  validate();
}

INSTANTIATE_TEST_SUITE_P(InEachDialect, ShadersInterop, testing::Values(GlslDialect::kDesktop330, GlslDialect::kEs300),
                         [](const auto& each) { return each.param == GlslDialect::kEs300 ? "Es300" : "Desktop330"; });

TEST(ShaderText, HasNeitherConstructThatTheReferenceCompilerAcceptsAndDriversRefuse) {
  const std::regex shadowSampler(R"(sampler2DShadow\s+(\w+))");
  for (std::size_t index = 0; index < kPassCount; ++index) {
    const auto [vertex, fragment] = shaderSourceOf(static_cast<RenderPass>(index), "", GlslDialect::kDesktop330);
    // AMD's driver for Windows refuses a precision for a sampler in GLSL 3.30.
    EXPECT_FALSE(std::regex_search(vertex + fragment, std::regex(R"((highp|mediump|lowp)\s+[iu]?sampler)")));
    // ANGLE turns any other lookup in a shadow map into one that Direct3D's vertex shaders lack.
    for (std::sregex_iterator name(vertex.begin(), vertex.end(), shadowSampler); name != std::sregex_iterator(); ++name)
      EXPECT_FALSE(std::regex_search(vertex, std::regex(R"(texture\w+\s*\(\s*)" + name->str(1))));
  }
}

}  // namespace
}  // namespace hexmap::test
