#pragma once

#include <tenon/animation/AnimatorGraph.h>

namespace tenon
{

namespace detail
{
class Puppet;
} // namespace detail

/// Moves the model of the MeshRenderer on its object, between Update and LateUpdate. While it is disabled or inactive
/// it holds its pose and its place. A name that leads nowhere, or a number that is not finite, is logged once, changes
/// nothing, and gives false or zero.
class Animator final : public Component
{
public:
    static constexpr ComponentType Kind = ComponentType::Animator;
    static void Reflect(TypeBuilder<Animator>& type);

    Animator();
    ~Animator() override;

    /// What it plays while it has no states: a clip of the model by name or number, or `file#clip`.
    const std::string& GetClip() const;
    void SetClip(const std::string& clip);
    /// For `clip`; each state has its own.
    bool GetLoop() const;
    void SetLoop(bool loop);
    /// Scales its time, cross-fades included. From 0 to 1000.
    float GetSpeed() const;
    bool SetSpeed(float speed);
    /// Whether it ignores the time scale.
    bool GetUseUnscaledTime() const;
    void SetUseUnscaledTime(bool uses);

    // The graph. Over a change, the current state and the values that scripts have set carry on by name.

    /// With none, the first state.
    const std::string& GetEntry() const;
    void SetEntry(const std::string& state);
    const std::vector<AnimatorParameter>& GetParameters() const;
    bool SetParameters(const std::vector<AnimatorParameter>& parameters);
    const std::vector<AnimatorState>& GetStates() const;
    bool SetStates(const std::vector<AnimatorState>& states);
    const std::vector<AnimatorTransition>& GetTransitions() const;
    bool SetTransitions(const std::vector<AnimatorTransition>& transitions);

    // Nothing from here on is saved or cloned.

    bool HasParameter(std::string_view name) const;
    /// This one also reads a trigger.
    bool GetBool(std::string_view name) const;
    bool SetBool(std::string_view name, bool value);
    int GetInteger(std::string_view name) const;
    bool SetInteger(std::string_view name, int value);
    float GetFloat(std::string_view name) const;
    /// Called in every frame with a `dampTime`, it closes two thirds of the gap to `value` in that many seconds.
    bool SetFloat(std::string_view name, float value, float dampTime = 0);
    /// It stays set until a transition uses it.
    bool SetTrigger(std::string_view name);
    bool ResetTrigger(std::string_view name);

    /// Both start a state afresh, at a time from 0 to 1. With no states, they take any clip.
    bool Play(std::string_view state, float normalizedTime = 0);
    bool CrossFade(std::string_view state, float seconds, float normalizedTime = 0);
    /// Moves it on and poses it at once, also in Edit mode or while it is disabled, when no event fires.
    void Advance(float seconds);

    /// In a cross-fade, the state that is fading in. With no states, the clip.
    std::string GetCurrentState() const;
    /// The passes through the current state so far: 2.5 is half-way through the third.
    float GetNormalizedTime() const;
    /// The seconds that one pass takes at a speed of 1.
    float GetCurrentLength() const;
    bool IsInTransition() const;

    std::vector<std::string> GetClipNames() const;
    /// Every node of the model counts as a bone. To hang an object from one, see Transform::AttachToBone.
    std::vector<std::string> GetBoneNames() const;
    /// In the world. For an unknown bone, these give the object's own.
    Matrix3x4 GetBoneMatrix(std::string_view bone) const;
    Vec3 GetBonePosition(std::string_view bone) const { return GetBoneMatrix(bone).GetTranslation(); }
    Quat GetBoneRotation(std::string_view bone) const;
    /// Turns a bone, with all that hangs from it, until the next pose; so call it in LateUpdate.
    bool SetBoneRotation(std::string_view bone, const Quat& rotation);

    void OnEnable() override;
    void Start() override;

private:
    friend class detail::Puppet;

    detail::Puppet& Change();

    std::unique_ptr<detail::Puppet> _puppet;
};

} // namespace tenon
