#include <tenon/animation/Animator.h>

#include "Bones.h"
#include "Builtins.h"
#include "Puppet.h"
#include "Spelling.h"

#include <tenon/scene/Lifetime.h>

#include <climits>

namespace tenon
{
namespace
{

using detail::Puppet;
using ParameterKind = AnimatorParameterKind;

[[maybe_unused]] const auto& AnimatorRegistration = detail::RegisterBuiltin<Animator>();

/// `field` may also be a method.
template <class Value>
bool CheckFinite(const Puppet& puppet, std::string_view field, const Value& value)
{
    const std::optional<std::string> place = detail::FindNonFinite(detail::ValueTraits<Value>::Get(), &value);
    if (place)
        puppet.Report({fmt::format("Animator.{}{}", field, *place), "a number is not finite, so nothing is changed"});
    return !place;
}

bool CheckTime(const Puppet& puppet, std::string_view call, float time)
{
    if (time < 0)
        puppet.Report({fmt::format("Animator.{}", call), "a time is below 0, so nothing is changed"});
    return time < 0 ? false : CheckFinite(puppet, call, time);
}

/// Null, and reported, unless there is one of that name and kind.
detail::ParameterValue* FindValue(Puppet& puppet, std::string_view call, std::string_view name, ParameterKind kind)
{
    constexpr std::array KindNames{"a Bool", "an Int", "a Float", "a Trigger"};
    const std::vector<AnimatorParameter>& parameters = puppet.GetFields().parameters;
    const std::optional<std::uint32_t> index = detail::FindNamed(parameters, name);
    if (index && parameters[*index].kind == kind)
        return &puppet.playback.values[*index];
    puppet.Report(
        {fmt::format("Animator.{}", call),
         index ? fmt::format("the parameter '{}' is not {}", name, KindNames[static_cast<std::size_t>(kind)])
               : fmt::format("there is no parameter '{}'{}", name, DidYouMean(name, detail::ListNames(parameters)))});
    return nullptr;
}

double ReadValue(Puppet& puppet, std::string_view call, std::string_view name, ParameterKind kind)
{
    const detail::ParameterValue* found = FindValue(puppet, call, name, kind);
    return found != nullptr ? found->value : 0;
}

bool WriteValue(Puppet& puppet, std::string_view call, std::string_view name, ParameterKind kind, double value)
{
    detail::ParameterValue* found = FindValue(puppet, call, name, kind);
    if (found != nullptr)
        *found = {value, true};
    return found != nullptr;
}

/// Null only for a parallel script, until the Animator has been refreshed once.
const detail::Playback* FindPlayback(Puppet& puppet)
{
    puppet.Refresh();
    return puppet.playback.HasState() ? &puppet.playback : nullptr;
}

std::optional<std::uint32_t> FindBone(Puppet& puppet, std::string_view call, std::string_view bone)
{
    puppet.Refresh();
    if (const auto found = puppet.GetRig() != nullptr ? puppet.GetRig()->FindBone(bone) : std::nullopt)
        return found;
    Defer(
        [&puppet, field = fmt::format("Animator.{}", call), name = std::string(bone)]
        {
            if (std::string cause = detail::DescribeMissingBone(*puppet.GetAnimator().GetGameObject(), name);
                !cause.empty())
                puppet.Report({field, std::move(cause)});
        });
    return std::nullopt;
}

bool StartState(Puppet& puppet, std::string_view call, std::string_view state, float time, float fadeSeconds)
{
    if (detail::ParallelScripts& parallel = detail::WorldState::Of(puppet.GetAnimator()).parallel; parallel.IsRunning())
        return parallel.Queue([=, &puppet, name = std::string(state)]
                              { StartState(puppet, call, name, time, fadeSeconds); });
    puppet.Refresh();
    return CheckTime(puppet, call, time) && CheckTime(puppet, call, fadeSeconds) &&
           puppet.Start(call, state, time, fadeSeconds);
}

} // namespace

void Animator::Reflect(TypeBuilder<Animator>& type)
{
    using Self = Animator;
    type.Property<&Self::GetClip, &Self::SetClip>("clip").Tooltip("What it plays while it has no states");
    type.Property<&Self::GetLoop, &Self::SetLoop>("loop").Tooltip("For the clip");
    type.Property<&Self::GetSpeed, &Self::SetSpeed>("speed");
    type.Property<&Self::GetUseUnscaledTime, &Self::SetUseUnscaledTime>("useUnscaledTime");
    type.Property<&Self::GetEntry, &Self::SetEntry>("entry").Tooltip("None means the first state");
    type.Property<&Self::GetParameters, &Self::SetParameters>("parameters");
    type.Property<&Self::GetStates, &Self::SetStates>("states");
    type.Property<&Self::GetTransitions, &Self::SetTransitions>("transitions")
        .Tooltip("Tried in order, those from Any State first");
}

Animator::Animator() : _puppet(std::make_unique<Puppet>(*this)) {}

Animator::~Animator() = default;

Puppet& Animator::Change()
{
    detail::CheckWrite(detail::Node::Of(GetTransform()));
    return *_puppet;
}

void Animator::OnEnable()
{
    _puppet->Wake();
}

void Animator::Start()
{
    _puppet->Refresh();
    detail::PlaceSocketsUnder(*GetGameObject());
}

const std::string& Animator::GetClip() const
{
    return _puppet->GetFields().clip;
}

void Animator::SetClip(const std::string& clip)
{
    Change().SetClip(clip);
}

bool Animator::GetLoop() const
{
    return _puppet->GetFields().loop;
}

void Animator::SetLoop(bool loop)
{
    if (loop != GetLoop())
        Change().ChangeFields().loop = loop;
}

float Animator::GetSpeed() const
{
    return _puppet->GetFields().speed;
}

bool Animator::SetSpeed(float speed)
{
    if (!CheckFinite(*_puppet, "speed", speed))
        return false;
    Change().SetSpeed(speed);
    return true;
}

bool Animator::GetUseUnscaledTime() const
{
    return _puppet->GetFields().useUnscaledTime;
}

void Animator::SetUseUnscaledTime(bool uses)
{
    Change().SetUseUnscaledTime(uses);
}

const std::string& Animator::GetEntry() const
{
    return _puppet->GetFields().entry;
}

void Animator::SetEntry(const std::string& state)
{
    Change().ChangeFields().entry = state;
}

const std::vector<AnimatorParameter>& Animator::GetParameters() const
{
    return _puppet->GetFields().parameters;
}

bool Animator::SetParameters(const std::vector<AnimatorParameter>& parameters)
{
    if (!CheckFinite(*_puppet, "parameters", parameters))
        return false;
    Change().SetParameters(parameters);
    return true;
}

const std::vector<AnimatorState>& Animator::GetStates() const
{
    return _puppet->GetFields().states;
}

bool Animator::SetStates(const std::vector<AnimatorState>& states)
{
    if (!CheckFinite(*_puppet, "states", states))
        return false;
    Change().ChangeFields().states = states;
    return true;
}

const std::vector<AnimatorTransition>& Animator::GetTransitions() const
{
    return _puppet->GetFields().transitions;
}

bool Animator::SetTransitions(const std::vector<AnimatorTransition>& transitions)
{
    if (!CheckFinite(*_puppet, "transitions", transitions))
        return false;
    Change().ChangeFields().transitions = transitions;
    return true;
}

bool Animator::HasParameter(std::string_view name) const
{
    return detail::FindNamed(GetParameters(), name).has_value();
}

bool Animator::GetBool(std::string_view name) const
{
    const std::optional<std::uint32_t> index = detail::FindNamed(GetParameters(), name);
    const bool isTrigger = index && GetParameters()[*index].kind == ParameterKind::Trigger;
    return ReadValue(*_puppet, "GetBool", name, isTrigger ? ParameterKind::Trigger : ParameterKind::Bool) != 0;
}

bool Animator::SetBool(std::string_view name, bool value)
{
    return WriteValue(Change(), "SetBool", name, ParameterKind::Bool, value ? 1 : 0);
}

int Animator::GetInteger(std::string_view name) const
{
    return static_cast<int>(
        std::clamp<double>(ReadValue(*_puppet, "GetInteger", name, ParameterKind::Int), INT_MIN, INT_MAX));
}

bool Animator::SetInteger(std::string_view name, int value)
{
    return WriteValue(Change(), "SetInteger", name, ParameterKind::Int, value);
}

float Animator::GetFloat(std::string_view name) const
{
    return static_cast<float>(ReadValue(*_puppet, "GetFloat", name, ParameterKind::Float));
}

bool Animator::SetFloat(std::string_view name, float value, float dampTime)
{
    if (!std::isfinite(value))
        return CheckFinite(*_puppet, fmt::format("SetFloat(\"{}\")", name), value);
    if (!CheckTime(*_puppet, "SetFloat", dampTime))
        return false;
    detail::ParameterValue* found = FindValue(Change(), "SetFloat", name, ParameterKind::Float);
    if (found == nullptr)
        return false;
    const double seconds = GetUseUnscaledTime() ? Time::UnscaledDeltaTime() : Time::DeltaTime();
    const double left = dampTime > 0 ? std::exp(-seconds / dampTime) : 0;
    *found = {value + (found->value - value) * left, true};
    return true;
}

bool Animator::SetTrigger(std::string_view name)
{
    return WriteValue(Change(), "SetTrigger", name, ParameterKind::Trigger, 1);
}

bool Animator::ResetTrigger(std::string_view name)
{
    return WriteValue(Change(), "ResetTrigger", name, ParameterKind::Trigger, 0);
}

bool Animator::Play(std::string_view state, float normalizedTime)
{
    return StartState(Change(), "Play", state, normalizedTime, 0);
}

bool Animator::CrossFade(std::string_view state, float seconds, float normalizedTime)
{
    return StartState(Change(), "CrossFade", state, normalizedTime, seconds);
}

void Animator::Advance(float seconds)
{
    if (detail::WorldState::Of(*this).parallel.Queue([=, this] { Advance(seconds); }) ||
        !CheckTime(*_puppet, "Advance", seconds))
        return;
    _puppet->Refresh();
    _puppet->Wake();
    _puppet->Advance(seconds);
    if (!detail::SlotState(detail::ComponentAccess::GetSlot(*this)).Is(detail::Live))
        _puppet->playback.events.clear();
    detail::PlaceSocketsUnder(*GetGameObject());
}

std::string Animator::GetCurrentState() const
{
    const detail::Playback* playback = FindPlayback(*_puppet);
    return playback != nullptr ? playback->GetState().name : "";
}

float Animator::GetNormalizedTime() const
{
    const detail::Playback* playback = FindPlayback(*_puppet);
    return playback != nullptr ? static_cast<float>(playback->GetTime()) : 0;
}

float Animator::GetCurrentLength() const
{
    const detail::Playback* playback = FindPlayback(*_puppet);
    return playback != nullptr ? static_cast<float>(playback->GetSeconds()) : 0;
}

bool Animator::IsInTransition() const
{
    const detail::Playback* playback = FindPlayback(*_puppet);
    return playback != nullptr && playback->IsFading();
}

std::vector<std::string> Animator::GetClipNames() const
{
    _puppet->Refresh();
    return _puppet->GetRig() != nullptr ? detail::ListClips(_puppet->GetRig()->GetModel()) : std::vector<std::string>();
}

std::vector<std::string> Animator::GetBoneNames() const
{
    _puppet->Refresh();
    return _puppet->GetRig() != nullptr ? _puppet->GetRig()->ListBones() : std::vector<std::string>();
}

Matrix3x4 Animator::GetBoneMatrix(std::string_view bone) const
{
    const std::optional<std::uint32_t> node = FindBone(*_puppet, "GetBoneMatrix", bone);
    return GetTransform()->GetWorldMatrix() * (node ? _puppet->GetPose().nodes[*node] : Matrix3x4());
}

Quat Animator::GetBoneRotation(std::string_view bone) const
{
    const std::optional<std::uint32_t> node = FindBone(*_puppet, "GetBoneRotation", bone);
    return GetTransform()->GetRotation() * (node ? _puppet->GetBoneRotation(static_cast<int>(*node)) : Quat());
}

bool Animator::SetBoneRotation(std::string_view bone, const Quat& rotation)
{
    if (detail::ParallelScripts& parallel = detail::WorldState::Of(*this).parallel; parallel.IsRunning())
        return parallel.Queue([=, this, name = std::string(bone)] { SetBoneRotation(name, rotation); });
    const std::optional<std::uint32_t> node = FindBone(*_puppet, "SetBoneRotation", bone);
    if (!node || !CheckFinite(*_puppet, "SetBoneRotation", rotation))
        return false;
    _puppet->SetBoneRotation(*node, GetTransform()->GetRotation().Inverse() * rotation.Normalized());
    detail::PlaceSocketsUnder(*GetGameObject());
    return true;
}

} // namespace tenon
