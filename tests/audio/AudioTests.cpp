#include "Mixer.h"
#include "SceneTest.h"
#include "ScopedVariable.h"

#include <cmath>
#include <limits>

namespace tenon::test
{
namespace
{

constexpr int Rate = Mixer::LoopbackFrequency;
constexpr double FrameSeconds = 0.05;
constexpr float Silent = 1e-3f;

AssetRef<AudioClip> Tone(float seconds = 1, float hertz = 400)
{
    std::vector<float> samples(static_cast<std::size_t>(seconds * Rate));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = 0.25f * std::sin(2 * Mathf::Pi * hertz * static_cast<float>(i) / Rate);
    return AudioClip::Create(samples, 1, Rate);
}

/// Of the second half of a frame, when fades have settled.
struct Mix
{
    float left = 0;
    float right = 0;
    float hertz = 0;

    float Level() const { return std::hypot(left, right); }
};

struct Sound : SceneTest
{
    Mix Frame(int count = 1)
    {
        std::vector<float> stereo(2 * static_cast<std::size_t>(FrameSeconds * Rate));
        for (int i = 0; i < count; ++i)
        {
            world->Tick(FrameSeconds);
            mixer.Follow(*world);
            mixer.Render(stereo);
        }
        Mix mix;
        for (std::size_t i = stereo.size() / 2; i < stereo.size(); i += 2)
        {
            mix.left = std::max(mix.left, stereo[i]);
            mix.right = std::max(mix.right, stereo[i + 1]);
            mix.hertz += stereo[i - 2] < 0 && stereo[i] >= 0 ? static_cast<float>(2 / FrameSeconds) : 0;
        }
        return mix;
    }

    static AudioSource* Play(const AssetRef<AudioClip>& clip)
    {
        auto* source = Create("Speaker")->AddComponent<AudioSource>();
        source->SetClip(clip);
        source->Play();
        return source;
    }

    Mixer mixer{SoundOutput::Loopback};
};

TEST_F(Sound, VolumesMultiplyAndPitchScalesFrequencyAndTime)
{
    AudioSource* source = Play(Tone());
    const Mix full = Frame();
    EXPECT_NEAR(full.Level(), 0.25f, 0.05f);
    EXPECT_NEAR(full.left, full.right, Silent);
    EXPECT_NEAR(full.hertz, 400, 41);

    source->SetVolume(0.5f);
    Create("Ears")->AddComponent<AudioListener>()->SetVolume(0.5f);
    source->SetPitch(2);
    const Mix changed = Frame();
    EXPECT_NEAR(changed.Level(), full.Level() / 4, Silent);
    EXPECT_NEAR(changed.hertz, 800, 41);
    EXPECT_NEAR(source->GetTime(), 2 * FrameSeconds, 1e-5);
    source->SetMute(true);
    EXPECT_LT(Frame().Level(), Silent);
    EXPECT_TRUE(source->IsPlaying());
}

TEST_F(Sound, PlusXIsOnTheRightUntilTheListenerTurns)
{
    Transform* ears = Create("Ears")->AddComponent<AudioListener>()->GetTransform();
    AudioSource* source = Play(Tone());
    source->GetTransform()->SetPosition({1, 0, 0});
    const Mix flat = Frame();
    EXPECT_NEAR(flat.left, flat.right, Silent);

    source->SetSpatialBlend(1);
    const Mix right = Frame();
    EXPECT_GT(right.right, 4 * right.left);
    source->GetTransform()->SetPosition({0, 0, 1});
    ears->SetEulerAngles({0, 90, 0});
    const Mix left = Frame();
    EXPECT_GT(left.left, 4 * left.right);
}

TEST_F(Sound, DistanceFadesFromTheMainCameraWhenThereIsNoListener)
{
    Create("MainCamera")->AddComponent<Camera>()->GetTransform()->SetPosition({0, 0, -10});
    AudioSource* source = Play(Tone());
    source->SetSpatialBlend(1);
    source->SetMinDistance(10);
    const float near = Frame().Level();
    source->SetMinDistance(2);
    EXPECT_NEAR(Frame().Level(), near / 5, Silent);
    source->SetRolloffMode(AudioRolloffMode::Linear);
    source->SetMaxDistance(18);
    EXPECT_NEAR(Frame().Level(), near / 2, Silent);
    source->SetMaxDistance(9);
    EXPECT_LT(Frame().Level(), Silent);
}

TEST_F(Sound, AClipEndsOnTimeUnlessItLoops)
{
    AudioSource* source = Play(Tone(0.2f));
    EXPECT_GT(Frame(4).Level(), 0.1f);
    EXPECT_TRUE(source->IsPlaying());
    EXPECT_LT(Frame().Level(), Silent);
    EXPECT_FALSE(source->IsPlaying());

    source->SetLoop(true);
    source->Play();
    EXPECT_GT(Frame(10).Level(), 0.1f);
    EXPECT_NEAR(source->GetTime(), FrameSeconds, 1e-5);
    source->Stop();
    EXPECT_LT(Frame().Level(), Silent);
}

TEST_F(Sound, PausesHoldItsPlaceAndDeactivatingStopsIt)
{
    AudioSource* source = Play(Tone());
    Frame(2);
    source->Pause();
    EXPECT_LT(Frame(2).Level(), Silent);
    EXPECT_FALSE(source->IsPlaying());
    source->UnPause();
    world->Pause();
    EXPECT_LT(Frame(2).Level(), Silent);
    EXPECT_NEAR(source->GetTime(), FrameSeconds, 1e-5);
    world->Play();
    Time::SetTimeScale(0);
    EXPECT_GT(Frame().Level(), 0.1f);
    EXPECT_NEAR(source->GetTime(), 2 * FrameSeconds, 1e-5);

    source->GetGameObject()->SetActive(false);
    EXPECT_LT(Frame().Level(), Silent);
    source->GetGameObject()->SetActive(true);
    EXPECT_GT(Frame().Level(), 0.1f);
    EXPECT_EQ(source->GetTime(), 0);
}

TEST_F(Sound, SetTimeJumps)
{
    std::vector<float> quietThenLoud(Rate, 0.0f);
    std::fill(quietThenLoud.begin() + Rate / 2, quietThenLoud.end(), 0.25f);
    AudioSource* source = Play(AudioClip::Create(quietThenLoud, 1, Rate));
    EXPECT_LT(Frame().Level(), Silent);
    source->SetTime(0.6f);
    EXPECT_GT(Frame().Level(), 0.1f);
}

TEST_F(Sound, OneShotsAddUpAndOutnumberTheChannelsHarmlessly)
{
    auto* source = Create("Speaker")->AddComponent<AudioSource>();
    const AssetRef<AudioClip> clip = Tone(0.05f);
    source->PlayOneShot(clip);
    const float one = Frame().Level();
    source->PlayOneShot(clip);
    source->PlayOneShot(clip, 0.5f);
    EXPECT_NEAR(Frame().Level(), 1.5f * one, Silent);
    for (int i = 0; i < 600; ++i)
        source->PlayOneShot(clip, 0.002f);
    EXPECT_GT(Frame().Level(), 0.1f);
    EXPECT_LT(Frame().Level(), Silent);
    EXPECT_FALSE(source->IsPlaying());
}

TEST_F(Sound, AClipAtAPointClearsUpAfterItself)
{
    const Ref<AudioSource> source = AudioSource::PlayClipAtPoint(Tone(0.1f), {-1, 0, 0});
    const Mix mix = Frame();
    EXPECT_GT(mix.left, 4 * mix.right);
    Frame(3);
    EXPECT_FALSE(source);
}

TEST_F(Sound, AClipAtAPointThatWasSavedClearsUpToo)
{
    AudioSource::PlayClipAtPoint("gone.wav", {});
    Save();
    ASSERT_TRUE(world->OpenScene((folder / "saved.xml").string()));
    ASSERT_NE(GameObject::Find("One shot audio"), nullptr);
    Frame(2);
    EXPECT_EQ(GameObject::Find("One shot audio"), nullptr);
    EXPECT_THAT(log.Take(), HasSubstr("gone.wav"));
}

TEST_F(Sound, ScriptsSeeTheSameWithAndWithoutADevice)
{
    const auto observe = [&](bool mixes)
    {
        std::vector<std::pair<bool, float>> seen;
        AudioSource* source = Play(Tone(0.33f));
        source->SetPitch(1.3f);
        for (int frame = 0; frame < 8; ++frame)
        {
            if (mixes)
                Frame();
            else
                world->Tick(FrameSeconds);
            seen.emplace_back(source->IsPlaying(), source->GetTime());
        }
        return seen;
    };
    const auto silent = observe(false);
    EXPECT_TRUE(silent.front().first && !silent.back().first);
    EXPECT_EQ(observe(true), silent);
}

TEST_F(Sound, WithNoDeviceNothingIsSaid)
{
    const ScopedVariable noDriver("ALSOFT_DRIVERS", "none");
    const AudioSource* source = Play(Tone());
    testing::internal::CaptureStderr();
    Mixer().Follow(*world);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_TRUE(source->IsPlaying());
}

TEST_F(Sound, AWavPlaysOnAwakeAndABadFileIsSilenceWithOneWarning)
{
    std::filesystem::copy(SourceFolder() / "samples/gallery/assets/chime.wav", folder / "chime.wav");
    folder.Write("bad.ogg", "OggS, but no more");
    ASSERT_TRUE(Open("<GameObject name='A'><AudioSource clip='chime.wav'/></GameObject>"
                     "<GameObject name='B'><AudioSource clip='bad.ogg' loop='true'/></GameObject>"));
    EXPECT_GT(Frame().Level(), 0.05f);
    EXPECT_THAT(log.Take(), HasSubstr("'B': AudioSource: the sound 'bad.ogg' cannot be used"));
    auto* bad = GameObject::Find("B")->GetComponent<AudioSource>();
    bad->Play();
    EXPECT_FALSE(bad->IsPlaying());
}

TEST_F(Sound, OggVorbisPlays)
{
    if (!exists(SampleDataFolder()))
        GTEST_SKIP() << "there are no sample files";
    std::filesystem::copy(SampleDataFolder() / "sounds/coin.ogg", folder / "coin.ogg");
    EXPECT_GT(Play("coin.ogg")->GetClip()->GetLength(), 0.1f);
    EXPECT_GT(Frame().Level(), 0.01f);
}

TEST_F(Sound, AFadeThatOvershootsEndsInSilence)
{
    AudioSource* source = Play(Tone());
    auto* listener = source->GetGameObject()->AddComponent<AudioListener>();
    for (int frame = 0; frame < 4; ++frame)
    {
        source->SetVolume(source->GetVolume() - 0.3f);
        listener->SetVolume(listener->GetVolume() - 0.3f);
    }
    EXPECT_EQ(source->GetVolume(), 0);
    EXPECT_EQ(listener->GetVolume(), 0);
    EXPECT_TRUE(source->SetVolume(1.1f));
    EXPECT_EQ(source->GetVolume(), 1);
}

TEST_F(Sound, BadValuesAreRefusedAndNamedOnce)
{
    constexpr float NaN = std::numeric_limits<float>::quiet_NaN();
    AudioSource* source = Play(Tone());
    EXPECT_FALSE(source->SetVolume(NaN));
    EXPECT_FALSE(source->SetPitch(-1));
    EXPECT_THAT(log.Take(), AllOf(HasSubstr("'Speaker': AudioSource.volume cannot be nan"),
                                  HasSubstr("'Speaker': AudioSource.pitch cannot be -1")));
    EXPECT_FALSE(source->SetVolume(NaN));
    EXPECT_GT(Frame().Level(), 0.1f);

    source->SetSpatialBlend(1);
    source->GetTransform()->SetPosition({NaN, 0, 0});
    EXPECT_LT(Frame(2).Level(), Silent);
    EXPECT_THAT(log.Take(), HasSubstr("'Speaker': AudioSource.position is not finite"));
}

} // namespace
} // namespace tenon::test
